import { setTimeout as sleep } from 'node:timers/promises';
import { Lockout } from '#server/platform/db/rate-limit.ts';
import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import { createLanes } from '#server/platform/runtime/keyed-queue.ts';
import { translateTo } from '#server/platform/runtime/languages.ts';
import { codeOf } from '#server/platform/runtime/startup-error.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { OrderRecord, Orders } from '#server/selling/orders/service.ts';
import { statusPath } from '#shared/phone-orders/links.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { orderEmail, type MailKind } from './email.ts';
import type { Fronts } from './fronts.ts';
import type { News, WrittenOrder } from './news.ts';

/** In a day, of each kind, so that a run of false orders cannot stop real ones' "ready" mails. */
export const MAX_MAILS_TO_RECIPIENT = 10;
export const MAX_MAILS_OF_BUSINESS = 1000;
/** So few that the mail server always has a connection left for a password reset. */
const SENT_AT_ONCE = 2;
const STOP_GRACE_MS = 3000;

const STATUSES: Record<MailKind, OrderRecord['status'][]> = {
  placed: ['new', 'preparing', 'ready'],
  ready: ['ready'],
};
const KINDS = ['placed', 'ready'] as const;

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

/** Mail follows what is stored, so no request waits for it. Returns the function that ends it. */
export function startMailing(dependencies: Dependencies): () => Promise<void> {
  const { config, log, addresses, mailer, createRateLimit, orders, fronts, news } = dependencies;
  const perSeconds = DAY_MS / 1000;
  const toRecipient = createRateLimit({
    name: 'order-mail-to',
    attempts: MAX_MAILS_TO_RECIPIENT,
    perSeconds,
  });
  const ofBusiness = createRateLimit({
    name: 'order-mail-of',
    attempts: MAX_MAILS_OF_BUSINESS,
    perSeconds,
  });
  const inLane = createLanes(SENT_AT_ONCE);
  const underWay = new Set<Promise<unknown>>();
  let isStopped = false;

  /** Every server hears of a write, and one wins this. It is never undone, so none goes twice. */
  const claim = (_id: string, kind: MailKind): Promise<OrderRecord | null> =>
    orders.model
      .findOneAndUpdate(
        { _id, status: { $in: STATUSES[kind] }, mailed: { $ne: kind } },
        { $push: { mailed: kind } },
      )
      .lean();

  async function send(orderId: string, kind: MailKind): Promise<void> {
    const order = isStopped ? null : await claim(orderId, kind);
    if (!order?.email || !order.secret) return;
    const { businessId, shopId, email, secret, locale } = order;
    await toRecipient.spend(`${kind} ${mailboxOf(email)}`);
    await ofBusiness.spend(`${kind} ${businessId}`);
    const shop = await fronts.frontOf({ businessId, shopId });
    const t = translateTo(...(locale ? [locale] : []), shop.look.locale);
    const statusUrl = linkOrigin(addresses) + statusPath(shopId, secret);
    await mailer.send({ to: email, ...orderEmail(t, kind, { order, shop, statusUrl }) });
  }

  function report(error: unknown, { _id: orderId }: WrittenOrder, kind: MailKind): void {
    // Never the error's words, since a mail server's refusal may name the recipient in any form.
    const code = error instanceof Lockout ? 'over-the-limit' : codeOf(error);
    log.warn({ orderId, kind, code }, 'a customer’s mail was not sent');
  }

  function sendDue(order: WrittenOrder): void {
    const { _id, businessId, email, status, mailed = [] } = order;
    if (!email || !config.SMTP_URL) return;
    for (const kind of KINDS) {
      if (mailed.includes(kind) || !STATUSES[kind].includes(status)) continue;
      const sending = inLane(businessId, () => send(_id, kind))
        .catch((error: unknown) => report(error, order, kind))
        .finally(() => underWay.delete(sending));
      underWay.add(sending);
    }
  }

  news.on('order', sendDue);
  return async () => {
    isStopped = true;
    // One that is claimed would never be sent again, but a dead mail server must not hold up a stop.
    await Promise.race([Promise.all(underWay), sleep(STOP_GRACE_MS, undefined, { ref: false })]);
  };
}
