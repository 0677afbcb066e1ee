import {
  ArrowRight,
  CalendarClock,
  ChartColumn,
  ReceiptText,
  Smartphone,
  Wrench,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ShopLook } from '#client/common/shop-look.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useSelling } from '#client/data/selling.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { t } from '#client/ui/language/t.ts';
import { LinkCard } from '#client/ui/layout/link-card.tsx';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { playedItems } from '#shared/feed/included.ts';
import { phoneLink } from '#shared/identity/site.ts';
import { compile, itemsOnAir } from '#shared/programme/programme.ts';
import { PHONE_ORDERS_PATH, SALES_PATH } from '#shared/protocol/pages.ts';
import cardStyles from './content-card.module.css';
import styles from './quick-actions.module.css';

export function QuickActions(): ReactElement {
  const site = useSite();
  const isSelling = useSelling();
  return (
    <section className={styles.actions} aria-label={t('Quick actions')}>
      <ContentCard />
      <div className={styles.others}>
        <LinkCard icon={CalendarClock} title={t('Display schedules')} to="/schedule">
          {t('See what is on, and when, across the week.')}
        </LinkCard>
        <LinkCard icon={ChartColumn} title={t('Engagement insights')} to="/insights">
          {t('See what played, where and for how long.')}
        </LinkCard>
        {isSelling && (
          <>
            <LinkCard icon={Smartphone} title={t('Phone orders')} to={PHONE_ORDERS_PATH}>
              {t('Customers order from their own phones, for now or for later.')}
            </LinkCard>
            <LinkCard icon={ReceiptText} title={t('Sales')} to={SALES_PATH}>
              {t('See what sold, when and with what.')}
            </LinkCard>
          </>
        )}
        <LinkCard icon={Wrench} title={t('Service requests')} to={phoneLink(site)}>
          {t('Call us when a screen needs attention.')}
        </LinkCard>
      </div>
    </section>
  );
}

function ContentCard(): ReactElement {
  const mainFeed = useTopic('open-feed').snapshot;
  const shops = useApi('GET /api/shops').data;
  const feed = shops && mainFeed && { ...mainFeed, items: playedItems(mainFeed) };
  const now = useNow(feed);
  // As the first shop plays it, which is what the editor's previews show.
  const onAir = feed ? itemsOnAir(compile(feed, shops?.[0]?.id), now) : [];
  const [first] = onAir;

  return (
    <Link className={cardStyles.card} to="/content">
      <div className={cardStyles.text}>
        <h2>{t('Content programming')}</h2>
        <p>{t('Write announcements, upload videos and set the order in which they play.')}</p>
        <span className={cardStyles.action}>
          {t('Manage content')} <ArrowRight />
        </span>
      </div>
      <div className={cardStyles.screen} aria-hidden>
        <ScreenFrame>
          {first ? (
            <ShopLook>
              <SlidePreview content={first.content} />
            </ShopLook>
          ) : (
            <div className={cardStyles.dark} />
          )}
        </ScreenFrame>
        <p>
          {feed &&
            (first
              ? t('{count, plural, one {# on air now} other {# on air now}}', {
                  count: onAir.length,
                })
              : t('Nothing is on air yet'))}
        </p>
      </div>
    </Link>
  );
}
