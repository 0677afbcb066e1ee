import {
  ArrowRight,
  CalendarClock,
  ChartColumn,
  ChevronRight,
  ReceiptText,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { phoneLink } from '#shared/identity/site.ts';
import { compile, itemsOnAir } from '#shared/programme/programme.ts';
import { SALES_PATH } from '#shared/protocol/pages.ts';
import cardStyles from './content-card.module.css';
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

function ContentCard(): ReactElement {
  const mainFeed = useApi('GET /api/feeds').data?.[0];
  const shops = useApi('GET /api/shops').data;
  const feed = shops && mainFeed;
  const now = useNow(feed);
  // As the first shop plays it, which is what the editor's previews show.
  const onAir = feed ? itemsOnAir(compile(feed, shops?.[0]?.id), now) : [];
  const [first] = onAir;

  return (
    <Link className={cardStyles.card} to="/content">
      <div className={cardStyles.text}>
        <h2>Content programming</h2>
        <p>Write announcements, upload videos and set the order in which they play.</p>
        <span className={cardStyles.action}>
          Manage content <ArrowRight />
        </span>
      </div>
      <div className={cardStyles.screen} aria-hidden>
        <ScreenFrame>
          {first ? <SlidePreview content={first.content} /> : <div className={cardStyles.dark} />}
        </ScreenFrame>
        <p>{feed && (first ? `${onAir.length} on air now` : 'Nothing is on air yet')}</p>
      </div>
    </Link>
  );
}
