import type { Presence } from '#server/fleet/presence/service.ts';
import type { Fleets } from '#server/fleet/screens/service.ts';
import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import { isDatabaseAway } from '#server/platform/db/database.ts';
import { createLease } from '#server/platform/db/lease.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { Alert } from '#shared/screens/alert.ts';
import { OFFLINE_ALERT_MINUTES } from '#shared/screens/limits.ts';
import { openMsBetween, type Hours } from '#shared/screens/opening-hours.ts';
import type { Screen } from '#shared/screens/screen.ts';
import { alertEmail, type PlacedScreen } from './email.ts';
import { ALERTS_COLLECTION, alertSchema, outageSchema, type AlertRecord } from './model.ts';

export const ALERT_CHECK_MS = 30_000;
const LEASE_MS = 4 * ALERT_CHECK_MS;
const LONGEST_RETRY_MS = 60 * 60_000;
const MOST_LISTED = 10;
const MOST_NAMED = 3;

export interface Alerts {
  events: BusinessChanges;
  /** The latest few, newest first. */
  list: (businessId: string) => Promise<Alert[]>;
  /** The same for one shop, with no word of the others or of the owner's mail. */
  listIn: (businessId: string, shopId: string) => Promise<Alert[]>;
  /** Raises and mails whatever is due. `origin` is where the emails' link leads. */
  check: (origin: string, now?: number) => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

export interface Dependencies extends ServiceContext {
  presence: Presence;
  fleets: Fleets;
  businesses: Businesses;
  accounts: Accounts;
}

function toAlert({
  _id,
  news,
  at,
  screenCount,
  screens,
  mail,
}: Omit<AlertRecord, 'businessId' | 'message'>): Alert {
  return { id: _id, news, at: at.toISOString(), screenCount, screens, mail };
}

function summaryOf(about: PlacedScreen[]): Pick<Alert, 'screenCount' | 'screens'> {
  const named = about.slice(0, MOST_NAMED);
  return {
    screenCount: about.length,
    screens: named.map(({ screen, shop }) => ({ name: screen.name, shopName: shop.name })),
  };
}

function sharesOf(about: PlacedScreen[]): AlertRecord['shops'] {
  const byShop = new Map<string, PlacedScreen[]>(about.map(({ shop }) => [shop.id, []]));
  for (const placed of about) byShop.get(placed.shop.id)?.push(placed);
  return [...byShop].map(([shopId, own]) => ({ shopId, ...summaryOf(own) }));
}

const OFFLINE_MS = OFFLINE_ALERT_MINUTES * 60_000;

/** A screen that drops again within this was not really back. */
const SETTLED_MS = 60_000;

/** Whether a screen has been offline for the whole of five minutes in which it should have been on. */
function isLongOffline({ lastSeenAt }: Screen, hours: Hours, now: number): boolean {
  const since = now - OFFLINE_MS;
  if (lastSeenAt === null || Date.parse(lastSeenAt) > since) return false;
  return openMsBetween(hours, since, now) === OFFLINE_MS;
}

export function createAlerts(dependencies: Dependencies): Alerts {
  const { database, changes, presence, fleets, businesses, accounts, mailer, config, log } =
    dependencies;
  // Otherwise the mailer only saves emails for the operator.
  const sendsMail = config.SMTP_URL !== undefined;
  const alerts = database.connection.model('Alert', alertSchema, ALERTS_COLLECTION);
  const outages = database.connection.model('Outage', outageSchema, 'outages');
  const holdLease = createLease(database.connection, 'alerts', LEASE_MS);
  const idsOf = (placed: PlacedScreen[]): string[] => placed.map(({ screen }) => screen.id);

  async function checkBusiness(businessId: string, origin: string, now: number): Promise<void> {
    const { screens, shops } = await fleets.read(businessId);
    const known = new Map(
      (await outages.find({ businessId }).lean()).map((each) => [each._id, each]),
    );
    const placed = screens.flatMap((screen) => {
      const shop = shops.find(({ id }) => id === screen.shopId);
      return shop ? [{ screen, shop }] : [];
    });

    async function raise(news: Alert['news'], about: PlacedScreen[]): Promise<void> {
      if (about.length === 0) return;
      const ids = idsOf(about);
      const t = await accounts.translateForMail((await businesses.find(businessId))?.email ?? '');
      // Together, so that a crash neither loses an alert nor repeats it.
      await database.transact(async () => {
        if (news === 'offline') await outages.insertMany(ids.map((_id) => ({ _id, businessId })));
        else await outages.deleteMany({ businessId, _id: { $in: ids } });
        await alerts.create({
          _id: newId(),
          businessId,
          news,
          at: new Date(now),
          ...summaryOf(about),
          shops: sharesOf(about),
          mail: sendsMail ? 'sending' : 'off',
          message: alertEmail(t, news, about, origin),
          dueAt: new Date(now),
        });
      });
    }

    const gone = placed.filter(
      ({ screen, shop }) => !known.has(screen.id) && isLongOffline(screen, shop, now),
    );
    await raise('offline', gone);
    if (known.size === 0) return;

    const online = placed.filter(({ screen }) => screen.online && known.has(screen.id));
    const isSettled = ({ screen }: PlacedScreen): boolean =>
      (known.get(screen.id)?.backAt?.getTime() ?? Infinity) <= now - SETTLED_MS;
    await raise('back online', online.filter(isSettled));
    await outages.updateMany(
      { businessId, _id: { $in: idsOf(online) } },
      { $min: { backAt: new Date(now) } },
    );
    await outages.updateMany(
      { businessId, _id: { $nin: idsOf(online) } },
      { $unset: { backAt: 1 } },
    );
  }

  /** In order, and none past a failure, so that "offline" never comes after its "back online". */
  async function mailUnsent(businessId: string, now: number): Promise<void> {
    const filter = { businessId, dueAt: { $exists: true }, at: { $gt: new Date(now - DAY_MS) } };
    const unsent = await alerts.find(filter).sort('at').lean();
    const newest = unsent.at(-1);
    if (!newest?.dueAt || newest.dueAt.getTime() > now) return;
    const to = (await businesses.find(businessId))?.email;
    if (!to) return;

    for (const { _id, message } of unsent) {
      try {
        await mailer.send({ ...message, to });
      } catch (error) {
        // Each wait is as long as all before it, since a refused address may stay refused.
        const dueAt = new Date(now + Math.min(now - newest.at.getTime(), LONGEST_RETRY_MS));
        await alerts.updateMany(filter, { dueAt, mail: sendsMail ? 'failed' : 'off' });
        throw error;
      }
      await alerts.updateOne({ _id }, { mail: sendsMail ? 'sent' : 'off', $unset: { dueAt: 1 } });
    }
  }

  return {
    events: businessChangesIn(changes, ALERTS_COLLECTION),

    list: async (businessId) =>
      (
        await alerts.find({ businessId }, '-message -shops').sort('-at').limit(MOST_LISTED).lean()
      ).map(toAlert),

    async listIn(businessId, shopId) {
      const found = await alerts
        .find({ businessId, 'shops.shopId': shopId }, { news: 1, at: 1, 'shops.$': 1 })
        .sort('-at')
        .limit(MOST_LISTED)
        .lean();
      return found.flatMap(({ shops = [], ...record }) =>
        shops.map((share) => toAlert({ ...record, ...share, mail: 'off' })),
      );
    },

    async check(origin, now = Date.now()) {
      // After a restart or an outage of our own, every screen gets its five minutes to return.
      if (now - presence.reachableSince() < OFFLINE_MS) return;
      const startedAt = performance.now();
      for (const businessId of await presence.businessesWithAbsences()) {
        // One server at a time, or each would send its own email. One alone spares its disk the
        // lease: a newcomer is on record for five minutes before it checks anything.
        const needsLease = await presence.hasPeers();
        if (needsLease && !(await holdLease(now + performance.now() - startedAt))) return;
        await checkBusiness(businessId, origin, now)
          .then(() => mailUnsent(businessId, now))
          .catch((error: unknown) => {
            if (isDatabaseAway(error)) throw error;
            log.warn({ reason: messageOf(error), businessId }, 'an alert was not sent');
          });
      }
    },

    async eraseAll(businessId) {
      await outages.deleteMany({ businessId });
      await alerts.deleteMany({ businessId });
    },
  };
}
