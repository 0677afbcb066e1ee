import type { Email } from '#server/platform/runtime/mail.ts';
import type { OrderRecord } from '#server/selling/orders/service.ts';
import { formatLocale } from '#shared/core/locale.ts';
import type { Translate } from '#shared/core/message.ts';
import { formatMoney } from '#shared/core/money.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';

export type MailKind = NonNullable<OrderRecord['mailed']>[number];

/** Anyone can give a stranger's address, so nothing that a customer typed is among these. */
type Facts = Pick<OrderRecord, 'number' | 'pickupAt' | 'totalCents' | 'currency' | 'isEstimate'>;

function pickupLine(t: Translate, { pickupAt }: Facts, { timeZone }: ShopFront): string {
  if (!pickupAt) return t('Pickup: as soon as it is ready');
  const format = { dateStyle: 'full', timeStyle: 'short', timeZone } as const;
  return t('Pickup: {time}', { time: pickupAt.toLocaleString(formatLocale(t), format) });
}

function totalLine(t: Translate, { totalCents, currency, isEstimate }: Facts): string {
  const total = formatMoney(totalCents, currency);
  return isEstimate
    ? t('To pay at the counter: about {total}, depending on the weight', { total })
    : t('To pay at the counter: {total}', { total });
}

export function orderEmail(
  t: Translate,
  kind: MailKind,
  { order, shop, statusUrl }: { order: Facts; shop: ShopFront; statusUrl: string },
): Omit<Email, 'to'> {
  const { businessName } = shop.look;
  const names = { businessName, number: order.number };
  const isReady = kind === 'ready';
  const subject = isReady
    ? t('Your order {number} at {businessName} is ready', names)
    : t('{businessName} has your order {number}', names);
  const facts = [
    ...(shop.shopName ? [t('Shop: {name}', { name: shop.shopName })] : []),
    ...(isReady && !order.pickupAt ? [] : [pickupLine(t, order, shop)]),
    totalLine(t, order),
  ];
  const paragraphs = [
    `${subject}.`,
    facts.join('\n'),
    isReady
      ? t('To see your order, open this link:')
      : t('To follow your order, or to cancel it before the shop starts on it, open this link:'),
    statusUrl,
    t('If it was not you who ordered, do nothing. Replies to this email do not reach the shop.'),
  ];
  return { senderName: businessName, subject, text: paragraphs.join('\n\n') };
}
