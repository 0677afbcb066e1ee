import { setTimeout as sleep } from 'node:timers/promises';
import { Lockout, type RateLimit } from '#server/platform/db/rate-limit.ts';
import { HOUR_MS } from '#server/platform/db/repeat.ts';
import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import { createLanes } from '#server/platform/runtime/keyed-queue.ts';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { MailError } from '#server/platform/runtime/mail-error.ts';
import { codeOf } from '#server/platform/runtime/startup-error.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { WITH_CUSTOMER, type OrderRecord, type Orders } from '#server/selling/orders/service.ts';
import { statusPath } from '#shared/phone-orders/links.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { orderEmail, type MailKind } from './email.ts';
import type { Fronts } from './fronts.ts';
import type { News } from './news.ts';

/** In a day, of each kind, so that a run of false orders cannot stop real ones' "ready" mails. */
export const MAX_MAILS_TO_RECIPIENT = 10;
export const MAX_MAILS_OF_BUSINESS = 1000;
/** So few that the mail server always has a connection left for a password reset. */
const SENT_AT_ONCE = 2;
const STOP_GRACE_MS = 3000;
export const RESEND_EVERY_MS = 15_000;
/** After the order's last move. Later than that, a mail would only confuse. */
const WORTH_SENDING_MS = HOUR_MS;

const STATUSES: Record<MailKind, OrderRecord['status'][]> = {
  placed: ['new', 'preparing', 'ready'],
  ready: ['ready'],
};
const KINDS = ['placed', 'ready'] as const;

type Mailable = Pick<OrderRecord, '_id' | 'businessId' | 'email' | 'status' | 'mailed'>;

interface Mailing {
  /** Queues the mails that failed, or that fell due while no server was listening. */
  sendMissed: () => Promise<void>;
  stop: () => Promise<void>;
}

interface Dependencies extends ServiceContext {
  orders: Orders;
  fronts: Fronts;
  news: News;
}

/** Many providers deliver `a.b+c@` to `ab@`, which would otherwise be a way round the limit. */
function mailboxOf(email: string): string {
  const [local = '', domain] = email.toLowerCase().split('@');
  return `${local.replace(/\+.*|\./g, '')}@${domain}`;
}

const isRefusedForGood = (error: unknown): boolean =>
  error instanceof Lockout || (error instanceof MailError && error.isFinal);

const movedLately = (): { movedAt: { $gt: Date } } => ({
  movedAt: { $gt: new Date(Date.now() - WORTH_SENDING_MS) },
});

/** Mail follows what is stored, so no request waits for it. */
export function startMailing(dependencies: Dependencies): Mailing {
  const { config, log, addresses, mailer, createRateLimit, orders, fronts, news } = dependencies;
  const daily = (name: string, attempts: number): RateLimit =>
    createRateLimit({ name, attempts, perSeconds: DAY_MS / 1000 });
  const toRecipient = daily('order-mail-to', MAX_MAILS_TO_RECIPIENT);
  const ofBusiness = daily('order-mail-of', MAX_MAILS_OF_BUSINESS);
  const inAll = daily('order-mail', config.CUSTOMER_MAILS_PER_DAY);
  const inLane = createLanes(SENT_AT_ONCE);
  const underWay = new Map<string, Promise<unknown>>();
  let isStopped = false;

  /** Every server hears of a write, and one wins this. */
  const claim = (_id: string, kind: MailKind): Promise<OrderRecord | null> =>
    orders.model
      .findOneAndUpdate(
        {
          _id,
          status: { $in: STATUSES[kind] },
          mailed: { $ne: kind },
          [`mailAfter.${kind}`]: { $not: { $gt: new Date() } },
          ...movedLately(),
        },
        { $push: { mailed: kind } },
      )
      .lean();

  /** Each wait is as long as all before it, so a mail is tried about eight times. */
  async function release({ _id, movedAt }: OrderRecord, kind: MailKind): Promise<void> {
    const now = Date.now();
    const after = new Date(now + Math.max(RESEND_EVERY_MS, now - movedAt.getTime()));
    await orders.model.updateOne(
      { _id },
      { $pull: { mailed: kind }, $set: { [`mailAfter.${kind}`]: after } },
    );
  }

  async function send(orderId: string, kind: MailKind): Promise<void> {
    const order = isStopped ? null : await claim(orderId, kind);
    if (!order?.email || !order.secret) return;
    const { businessId, shopId, email, secret, locale } = order;
    // The narrowest first, so that a mail which it refuses takes nothing from other people's.
    const shares = [
      [toRecipient, `${kind} ${mailboxOf(email)}`],
      [ofBusiness, `${kind} ${businessId}`],
      [inAll, 'all'],
    ] as const;
    const spent: (typeof shares)[number][] = [];
    try {
      for (const share of shares) {
        const [limit, key] = share;
        await limit.spend(key);
        spent.push(share);
      }
      const shop = await fronts.frontOf({ businessId, shopId });
      const t = translateTo(...(locale ? [locale] : []), shop.look.locale);
      const statusUrl = linkOrigin(addresses) + statusPath(shopId, secret);
      await mailer.send({ to: email, ...orderEmail(t, kind, { order, shop, statusUrl }) });
    } catch (error) {
      if (!isRefusedForGood(error)) {
        await Promise.all(spent.map(([limit, key]) => limit.refund(key)));
        await release(order, kind);
      }
      throw error;
    }
  }

  function report(error: unknown, orderId: string, kind: MailKind): void {
    // Never the error's words, since a mail server's refusal may name the recipient in any form.
    const code = error instanceof Lockout ? 'over-the-limit' : codeOf(error);
    const reason = error instanceof MailError ? error.advice : undefined;
    log.warn({ orderId, kind, code, reason }, 'a customer’s mail was not sent');
  }

  function sendDue({ _id, businessId, email, status, mailed = [] }: Mailable): void {
    if (!email || !config.SMTP_URL) return;
    for (const kind of KINDS) {
      const key = `${kind} ${_id}`;
      if (underWay.has(key) || mailed.includes(kind) || !STATUSES[kind].includes(status)) continue;
      const sending = inLane(businessId, () => send(_id, kind))
        .catch((error: unknown) => report(error, _id, kind))
        .finally(() => underWay.delete(key));
      underWay.set(key, sending);
    }
  }

  news.on('order', sendDue);
  return {
    async sendMissed() {
      if (!config.SMTP_URL) return;
      const lately = await orders.model
        .find(
          { ...WITH_CUSTOMER.filter, ...movedLately(), email: { $exists: true } },
          'businessId email status mailed',
        )
        .hint(WITH_CUSTOMER.index)
        .lean();
      for (const order of lately) sendDue(order);
    },

    async stop() {
      isStopped = true;
      // One that is claimed would never be sent again, but a dead mail server must not hold up a stop.
      const grace = sleep(STOP_GRACE_MS, undefined, { ref: false });
      await Promise.race([Promise.all(underWay.values()), grace]);
    },
  };
}
