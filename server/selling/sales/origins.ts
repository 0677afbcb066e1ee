// Where orders came from: a kiosk or a phone, and the code that a phone scanned.
import type { OrderRecord } from '#server/selling/orders/service.ts';
import type { WrittenFeed } from '#server/signage/feeds/service.ts';
import { sum } from '#shared/orders/exact.ts';
import { CHANNELS, type Channel } from '#shared/orders/order.ts';
import { POSTER_ID } from '#shared/phone-orders/links.ts';
import type { ChannelSales, CodeSales } from '#shared/reports/sales/sales.ts';
import { entryIn } from './lines.ts';
import { addTakings, listTakings } from './takings.ts';
import type { TakingsByCurrency, TakingsSummary } from './takings.ts';

/** Of some orders in one currency. */
type Share = Pick<TakingsSummary, 'orders' | 'totalCents' | 'isEstimate'>;
type Code = NonNullable<OrderRecord['advert']>;

export type WrittenFeeds = AsyncIterable<WrittenFeed> | WrittenFeed[];

export interface OriginSummary {
  /** Absent if all were from kiosks. */
  channels?: Record<Channel, Share>;
  codes?: (Code & Share)[];
}

export interface OriginTotals {
  channels: Record<Channel, TakingsByCurrency>;
  codes: Map<string, Code & { takings: TakingsByCurrency }>;
}

export const shareOf = (orders: OrderRecord[]): Share => ({
  orders: orders.length,
  totalCents: sum(orders.map(({ totalCents }) => totalCents)),
  isEstimate: orders.some(({ isEstimate }) => isEstimate),
});

export function summariseOrigins(orders: OrderRecord[]): OriginSummary {
  const byPhone = orders.filter(({ channel }) => channel === 'phone');
  if (byPhone.length === 0) return {};
  const byKiosk = orders.filter(({ channel }) => channel !== 'phone');

  const byCode = new Map<string, OrderRecord[]>();
  for (const order of byPhone)
    if (order.advert) entryIn(byCode, order.advert.id, () => []).push(order);
  const codes = [...byCode].map(([id, own]) => ({
    id,
    title: own.at(-1)?.advert?.title,
    ...shareOf(own),
  }));
  return {
    channels: { kiosk: shareOf(byKiosk), phone: shareOf(byPhone) },
    codes: codes.length > 0 ? codes : undefined,
  };
}

export const noOrigins = (): OriginTotals => ({
  channels: { kiosk: new Map(), phone: new Map() },
  codes: new Map(),
});

export function addOrigins(totals: OriginTotals, sales: TakingsSummary & OriginSummary): void {
  const { currency, codes = [] } = sales;
  const channels: Partial<Record<Channel, Share>> = sales.channels ?? { kiosk: sales };
  const add = (takings: TakingsByCurrency, { orders, totalCents, isEstimate }: Share): void =>
    addTakings(takings, { currency, orders, totalCents, isEstimate });

  for (const channel of CHANNELS) {
    const share = channels[channel];
    if (share?.orders) add(totals.channels[channel], share);
  }
  for (const { id, title, ...share } of codes) {
    const total = entryIn(totals.codes, id, () => ({ id, title, takings: new Map() }));
    total.title = title;
    add(total.takings, share);
  }
}

function figuresOf(totals: TakingsByCurrency): Omit<ChannelSales, 'channel'> {
  const takings = listTakings(totals);
  return { orders: sum(takings.map(({ orders }) => orders)), takings };
}

export const listChannels = ({ channels }: OriginTotals): ChannelSales[] =>
  CHANNELS.map((channel) => ({ channel, ...figuresOf(channels[channel]) }));

/** An item that is still in a feed goes by the title that it has there. */
export async function listCodes(
  { codes }: OriginTotals,
  feeds: WrittenFeeds,
): Promise<CodeSales[]> {
  if (codes.size === 0) return [];
  const present = new Map<string, Pick<CodeSales, 'title' | 'feedName'>>();
  for await (const { name: feedName, items } of feeds)
    for (const { id, content } of items)
      if (codes.has(id)) present.set(id, { title: content.title, feedName });
  return [...codes.values()]
    .map(({ takings, ...code }) => ({
      ...code,
      ...present.get(code.id),
      isRemoved: code.id !== POSTER_ID && !present.has(code.id),
      ...figuresOf(takings),
    }))
    .sort((one, other) => other.orders - one.orders || (one.id < other.id ? -1 : 1));
}
