import { CalendarClock, ChartColumn, ReceiptText, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '#client/ui/layout/site.ts';
import { phoneLink } from '#shared/identity/site.ts';
import { SALES_PATH } from '#shared/protocol/pages.ts';
import { ActionCard } from './action-card.tsx';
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
