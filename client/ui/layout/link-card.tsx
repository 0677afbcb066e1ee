import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './link-card.module.css';

interface LinkCardProps {
  icon: LucideIcon;
  title: string;
  to: string;
  children: ReactNode;
}

/** The way to another page, with a line on what is there. */
export function LinkCard({ icon: Icon, title, to, children }: LinkCardProps): ReactElement {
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
