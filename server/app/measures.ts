import { claimsToBeScreen, type Sockets } from '#server/platform/live/sockets.ts';
import type { Metrics } from '#server/platform/runtime/metrics.ts';
import type { Audience } from '#server/signage/feeds/revisions.ts';
import type { Foundation, Services } from './services.ts';

/** Adds the state of the database and of the work that waits in it to the metrics. */
export function measureServices(
  { counter, gauge }: Metrics,
  { database, changes, media }: Foundation & Services,
): void {
  changes.onBreak(
    counter('vitrine_change_stream_reopenings_total', 'Times that the change stream broke.'),
  );
  gauge('vitrine_database_reachable', '1 while the database takes writes, else 0.', async () =>
    Number(await database.isReachable()),
  );
  gauge(
    'vitrine_conversions_waiting',
    'Videos queued or being converted, on all servers.',
    // Asking a database that is away would outlast the scraper's patience.
    async () => ((await database.isReachable()) ? media.countConversions() : NaN),
  );
}

export function measureSockets({ gauge }: Metrics, { displays, editors }: Sockets): void {
  const countScreens = (): number => [...displays.sockets.values()].filter(claimsToBeScreen).length;

  gauge('vitrine_screens_connected', 'Sockets of paired screens.', countScreens);
  gauge('vitrine_editors_connected', 'Sockets of signed-in editors.', () => editors.sockets.size);
  gauge(
    'vitrine_displays_connected',
    'Sockets of displays opened by business name.',
    () => displays.sockets.size - countScreens(),
  );
}

/** Counts each revision once, however many sockets hear of it. */
export function countRevisions({ counter }: Metrics, audience: Audience): Audience {
  const count = counter('vitrine_feed_revisions_announced_total', 'Feed revisions announced.');
  return {
    ...audience,
    announce(record) {
      count();
      audience.announce(record);
    },
  };
}
