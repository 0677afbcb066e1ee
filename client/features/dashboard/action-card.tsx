import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './action-card.module.css';

interface ActionCardProps {
  icon: LucideIcon;
  title: string;
  to: string;
  children: ReactNode;
}

export function ActionCard({ icon: Icon, title, to, children }: ActionCardProps): ReactElement {
  return (
    <Link className={styles.card} to={to}>
      <span className={styles.icon}>
        <Icon />
      </span>
      <span className={styles.text}>
        <strong>{title}</strong> <span>{children}</span>
      </span>
      <ChevronRight />
    </Link>
  );
}
