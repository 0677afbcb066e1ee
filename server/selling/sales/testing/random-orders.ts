import type { OrderRecord } from '#server/selling/orders/model.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { ORDER_STATUSES } from '#shared/orders/order.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import { isWeighed } from '#shared/orders/pricing.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import { withWeight } from '#shared/orders/weigh.ts';
import { DAY_MS, localDateAt, wallTimeAt } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';

export interface Trade {
  businessId: string;
  shops: Pick<Shop, 'id' | 'timeZone'>[];
  /** Each order is priced from one of them, with all of its offers running. */
  menus: Menu[];
  from: number;
  until: number;
  count: number;
  seed: number;
  /** A third then come from phones, some by these codes, and all after `now` are pre-orders. */
  phones?: { now: number; codeIds: string[] };
}

/** Orders as they are stored: of one to five lines, evenly spaced, in any status, mostly weighed. */
export function randomOrders(trade: Trade): OrderRecord[] {
  const { businessId, shops, menus, from, until, count, phones } = trade;
  let state = trade.seed;
  const below = (limit: number): number => (state = (state * 48_271) % 2_147_483_647) % limit;
  const oneOf = <Choice>(choices: readonly Choice[]): Choice =>
    choices[below(choices.length)] as Choice;
  const lastNumbers = new Map<string, number>();

  function byPhone(at: number): Partial<OrderRecord> | undefined {
    if (!phones || (at <= phones.now && below(3) > 0)) return undefined;
    const id = oneOf([undefined, ...phones.codeIds]);
    const placedAt = new Date(Math.min(at, phones.now) - below(10 * DAY_MS));
    const slot = (at > phones.now || below(2) === 0) && { placedAt, pickupAt: new Date(at) };
    return { channel: 'phone', ...(id && { advert: { id } }), ...slot };
  }

  return Array.from({ length: count }, (_, index) => {
    const { id: shopId, timeZone } = oneOf(shops);
    const menu = oneOf(menus);
    const at = Math.floor(from + ((until - from) * index) / count);
    const day = localDateAt(at, timeZone);
    const number = (lastNumbers.get(shopId + day) ?? 0) + 1;
    lastNumbers.set(shopId + day, number);
    const purchases = Array.from({ length: 1 + below(5) }, () => {
      const product = oneOf(menu.products);
      const quantity = isWeighed(product.unit) ? 50 + below(950) : 1 + below(3);
      const choiceIds = setsOf(product, menu.optionSets).map(({ choices }) => oneOf(choices).id);
      return { product, quantity, choiceIds };
    });
    const status = below(5) === 0 ? oneOf(ORDER_STATUSES) : 'collected';
    const isReady = status !== 'new' && status !== 'preparing';
    const _id = `${shopId}-${day}-${number}`;
    const cart = priceCart(purchases, menu);
    let priced = {
      ...cart,
      lines: cart.lines.map((line, place) => ({ id: `${_id}-${place + 1}`, ...line })),
    };
    for (const { id, unit, quantity } of priced.lines) {
      if (isWeighed(unit) && below(10) > 0)
        priced = withWeight(priced, id, quantity - 20 + below(40));
    }
    return {
      _id,
      businessId,
      shopId,
      day,
      hour: new Date(wallTimeAt(at, timeZone)).getUTCHours(),
      number,
      status,
      ...priced,
      placedAt: new Date(at),
      readyAt: isReady ? new Date(at + 1000 * (60 + below(600))) : null,
      movedAt: new Date(at),
      ...byPhone(at),
    };
  });
}
