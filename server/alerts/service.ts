import type { Fleet } from '#shared/screens/screen.ts';
import { isDatabaseAway, type Database } from '../platform/database.ts';
import { createLease } from '../platform/lease.ts';
import type { Log } from '../platform/log.ts';
import type { Mailer } from '../platform/mail.ts';
import { messageOf } from '../platform/startup-error.ts';
import type { Presence } from '../presence/service.ts';
import { alertLetter, type PlacedScreen } from './letters.ts';
import { outageModel } from './model.ts';
import { hasGoneDark, OFFLINE_MS, SETTLED_MS } from './rules.ts';

export const ALERT_CHECK_MS = 30_000;
const LEASE_MS = 4 * ALERT_CHECK_MS;

export interface Alerts {
  /** Mails whatever is due. `origin` is where the letters' link leads. */
  check: (origin: string, now?: number) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  presence: Presence;
  readFleet: (businessId: string) => Promise<Fleet>;
  ownerEmailOf: (businessId: string) => Promise<string | undefined>;
  mailer: Mailer;
  log: Log;
}

export function createAlerts(dependencies: Dependencies): Alerts {
  const { database, presence, readFleet, ownerEmailOf, mailer, log } = dependencies;
  const outages = outageModel(database.connection);
  const holdLease = createLease(database.db, 'alerts', LEASE_MS);
  const idsOf = (placed: PlacedScreen[]): string[] => placed.map(({ screen }) => screen.id);

  async function checkBusiness(businessId: string, origin: string, now: number): Promise<void> {
    const { screens, shops } = await readFleet(businessId);
    const known = new Map(
      (await outages.find({ businessId }).lean()).map((each) => [each._id, each]),
    );
    const placed = screens.flatMap((screen) => {
      const shop = shops.find(({ id }) => id === screen.shopId);
      return shop ? [{ screen, shop }] : [];
    });

    async function tell(news: 'offline' | 'back online', about: PlacedScreen[]): Promise<void> {
      const to = await ownerEmailOf(businessId);
      if (to) await mailer.send(alertLetter(news, about, { to, origin }));
    }

    // Each is recorded after its letter has gone, so one that could not be sent is tried again.
    const gone = placed.filter(
      ({ screen, shop }) => !known.has(screen.id) && hasGoneDark(screen, shop, now),
    );
    if (gone.length > 0) {
      await tell('offline', gone);
      await outages.insertMany(idsOf(gone).map((_id) => ({ _id, businessId })));
    }
    if (known.size === 0) return;

    const online = placed.filter(({ screen }) => screen.online && known.has(screen.id));
    const isSettled = ({ screen }: PlacedScreen): boolean =>
      (known.get(screen.id)?.backAt?.getTime() ?? Infinity) <= now - SETTLED_MS;
    const back = online.filter(isSettled);
    if (back.length > 0) {
      await tell('back online', back);
      await outages.deleteMany({ businessId, _id: { $in: idsOf(back) } });
    }
    await outages.updateMany(
      { businessId, _id: { $in: idsOf(online) } },
      { $min: { backAt: new Date(now) } },
    );
    await outages.updateMany(
      { businessId, _id: { $nin: idsOf(online) } },
      { $unset: { backAt: 1 } },
    );
  }

  return {
    async check(origin, now = Date.now()) {
      // After a restart or an outage of our own, every screen gets its five minutes to return.
      if (now - presence.reachableSince() < OFFLINE_MS) return;
      const startedAt = performance.now();
      for (const businessId of await presence.businessesWithAbsences()) {
        // One server at a time, or each would send its own letter.
        if (!(await holdLease(now + performance.now() - startedAt))) return;
        await checkBusiness(businessId, origin, now).catch((error: unknown) => {
          if (isDatabaseAway(error)) throw error;
          log.warn({ reason: messageOf(error), businessId }, 'an alert was not sent');
        });
      }
    },

    async eraseAll(businessId) {
      await outages.deleteMany({ businessId });
    },
  };
}
