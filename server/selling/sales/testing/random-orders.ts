import type { OrderRecord } from '#server/selling/orders/model.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { ORDER_STATUSES } from '#shared/orders/order.ts';
import { priceOrder } from '#shared/orders/price-order.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { localDateAt, wallTimeAt } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';

export interface Trade {
  businessId: string;
  shops: Pick<Shop, 'id' | 'timeZone'>[];
  /** Each order is priced from one of them. */
  menus: Menu[];
  from: number;
  until: number;
  count: number;
  seed: number;
}

/** Orders as they are stored: of one to five lines, evenly spaced, in any status. */
export function randomOrders(trade: Trade): OrderRecord[] {
  const { businessId, shops, menus, from, until, count } = trade;
  let state = trade.seed;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  const oneOf = <Choice>(choices: readonly Choice[]): Choice =>
    choices[below(choices.length)] as Choice;
  const lastNumbers = new Map<string, number>();

  return Array.from({ length: count }, (_, index) => {
    const { id: shopId, timeZone } = oneOf(shops);
    const menu = oneOf(menus);
    const at = Math.floor(from + ((until - from) * index) / count);
    const day = localDateAt(at, timeZone);
    const number = (lastNumbers.get(shopId + day) ?? 0) + 1;
    lastNumbers.set(shopId + day, number);
    const lines = Array.from({ length: 1 + below(5) }, () => {
      const { id, unit } = oneOf(menu.products);
      return { productId: id, quantity: isWeighed(unit) ? 50 + below(950) : 1 + below(3) };
    });
    const status = below(5) === 0 ? oneOf(ORDER_STATUSES) : 'collected';
    const isReady = status !== 'new' && status !== 'preparing';
    const _id = `${shopId}-${day}-${number}`;
    return {
      _id,
      businessId,
      shopId,
      day,
      hour: new Date(wallTimeAt(at, timeZone)).getUTCHours(),
      number,
      status,
      ...priceOrder(menu, { lines }, _id, at),
      placedAt: new Date(at),
      readyAt: isReady ? new Date(at + 1000 * (60 + below(600))) : null,
      movedAt: new Date(at),
    };
  });
}
