import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** `h1` when it is all that the page holds. */
  heading?: 'h1' | 'h2';
  action?: ReactNode;
  children: ReactNode;
}

/** Says why there is nothing to see, and what to do about it. */
export function EmptyState(props: EmptyStateProps): ReactElement {
  const { icon: Icon, title, heading: Heading = 'h2', action, children } = props;
  return (
    <div className={styles.state}>
      <span className={styles.icon} data-tone="success">
        <Icon />
      </span>
      <Heading>{title}</Heading>
      <p>{children}</p>
      {action}
    </div>
  );
}
