import {
  CalendarClock,
  ChartColumn,
  ChevronRight,
  ReceiptText,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useSite } from '#client/ui/layout/site.ts';
import { phoneLink } from '#shared/identity/site.ts';
import { SALES_PATH } from '#shared/protocol/pages.ts';
import { ContentCard } from './content-card.tsx';
import styles from './quick-actions.module.css';

export function QuickActions(): ReactElement {
  const site = useSite();
  return (
    <section className={styles.actions} aria-label="Quick actions">
      <ContentCard />
      <div className={styles.others}>
        <ActionCard icon={CalendarClock} title="Display schedules" to="/schedule">
          See what is on, and when, across the week.
        </ActionCard>
        <ActionCard icon={ChartColumn} title="Engagement insights" to="/insights">
          See what played, where and for how long.
        </ActionCard>
        <ActionCard icon={ReceiptText} title="Sales" to={SALES_PATH}>
          See what sold, when and with what.
        </ActionCard>
        <ActionCard icon={Wrench} title="Service requests" to={phoneLink(site)}>
          Call us when a screen needs attention.
        </ActionCard>
      </div>
    </section>
  );
}

interface ActionCardProps {
  icon: LucideIcon;
  title: string;
  to: string;
  children: ReactNode;
}

function ActionCard({ icon: Icon, title, to, children }: ActionCardProps): ReactElement {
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
