import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { windowFrom } from '#shared/schedule/windows.ts';
import styles from './feed-row.module.css';

/** Whether some shop sells what it shows at this instant. */
export const isOnSale = (item: FeedItem, now: number): boolean =>
  [item, ...(item.inShops ?? [])].some(
    ({ hours }) =>
      (windowFrom({ content: { scheduleType: 'now' }, hours }, 'UTC', now)?.start ?? Infinity) <=
      now,
  );

/** Why the catalogue keeps a board or an advert off air, at some times or in some shops. */
export function HoursNote({ item }: { item: FeedItem }): ReactElement | null {
  const counts = [item, ...(item.inShops ?? [])].map(({ hours }) => hours?.anyOf.length);
  if (counts.every((count) => count === 0))
    return <p className={styles.warning}>{t('No shop sells what it shows')}</p>;
  const notes = [
    counts.some(Boolean) && t('Plays only while what it shows is on sale'),
    counts.includes(0) && t('Not in the shops that don’t sell it'),
  ].filter(Boolean);
  return notes.length > 0 ? <p>{notes.join(' · ')}</p> : null;
}
