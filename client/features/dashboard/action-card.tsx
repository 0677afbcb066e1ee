import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Badge } from '#client/ui/badge.tsx';
import styles from './action-card.module.css';

interface ActionCardProps {
  icon: LucideIcon;
  title: string;
  /** Without it, the card is disabled. */
  to?: string;
  children: ReactNode;
}

export function ActionCard({ icon: Icon, title, to, children }: ActionCardProps): ReactElement {
  const face = (
    <>
      <span className={styles.icon}>
        <Icon />
      </span>
      <span className={styles.text}>
        <strong>{title}</strong> <span>{children}</span>
      </span>
    </>
  );
  return to ? (
    <Link className={styles.card} to={to}>
      {face}
      <ChevronRight />
    </Link>
  ) : (
    <button type="button" className={styles.card} disabled>
      {face}
      <Badge tone="neutral">Soon</Badge>
    </button>
  );
}
