import { PROBE_LIFE_MS } from '#server/diagnostics/service.ts';
import { ALERT_CHECK_MS } from '#server/fleet/alerts/service.ts';
import { HEARTBEAT_MS } from '#server/fleet/presence/service.ts';
import { repeat, type Chore } from '#server/platform/db/repeat.ts';
import { linkOrigin, type Addresses } from '#server/platform/runtime/addresses.ts';
import { SALES_REFRESH_MS } from '#server/selling/sales/service.ts';
import type { Foundation, Services } from './services.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

type Dependencies = Foundation & Services & { addresses: Addresses };

/** Starts the work that no request asks for. Returns the function that ends it. */
export function startChores(dependencies: Dependencies): () => Promise<unknown> {
  const { log, addresses, presence, alerts, feeds, businesses } = dependencies;
  const { mailer, media, scratch, diagnostics } = dependencies;

  const chores: Chore[] = [
    { name: 'heartbeat', everyMs: HEARTBEAT_MS, run: presence.heartbeat },
    { name: 'alerts', everyMs: ALERT_CHECK_MS, run: () => alerts.check(linkOrigin(addresses)) },
    { name: 'watch disk', everyMs: 10_000, run: dependencies.disk.watch },
    { name: 'refresh feeds', everyMs: 1000, run: feeds.refreshStale },
    { name: 'summarise sales', everyMs: SALES_REFRESH_MS, run: dependencies.sales.refresh },
    { name: 'erase closed businesses', everyMs: MINUTE, run: businesses.eraseClosed },
    { name: 'sweep outbox', everyMs: HOUR, run: mailer.sweepOutbox },
    { name: 'sweep media', everyMs: HOUR, run: media.sweep },
    { name: 'sweep scratch', everyMs: HOUR, run: scratch.sweep },
    { name: 'sweep probes', everyMs: PROBE_LIFE_MS, run: diagnostics.sweep },
  ];
  const stops = chores.map((chore) => repeat(chore, log));
  return () => Promise.all(stops.map((stop) => stop()));
}
