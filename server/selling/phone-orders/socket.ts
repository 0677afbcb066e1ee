import { z } from 'zod';
import type { LookSources } from '#server/fleet/screens/service.ts';
import { createCoalescer } from '#server/platform/db/coalesce.ts';
import { addressOf } from '#server/platform/live/channel.ts';
import { checkConnections, type Connection, type Sockets } from '#server/platform/live/sockets.ts';
import type { Topic } from '#server/platform/live/topic-spec.ts';
import type { Platform } from '#server/platform/modules/module.ts';
import { networkOf } from '#server/platform/runtime/addresses.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { PHONE_RANGES } from '#shared/orders/phone-limits.ts';
import { slotsQuerySchema } from '#shared/phone-orders/new-order.ts';
import { ownOrderSchema } from '#shared/phone-orders/own-order.ts';
import type { EventsToCustomer } from '#shared/protocol/customers.ts';
import { DAY_MS, MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Fronts, ShopKey } from './fronts.ts';
import type { News, WrittenOrder } from './news.ts';
import type { OwnOrders } from './own-orders.ts';
import type { SlotsOf } from './slots.ts';
import { createVisitorLimits } from './visitor-limits.ts';

type Phone = Connection<EventsToCustomer>;

interface Dependencies extends Platform, LookSources {
  fronts: Fronts;
  ownOrders: OwnOrders;
  news: News;
  slotsOf: SlotsOf;
}

const inShop = z.object({ shopId: idSchema });
const onDay = inShop.extend(slotsQuerySchema.required().shape);
const ownOrder = inShop.extend(ownOrderSchema.shape);
const shopOrOwn = ownOrder.partial({ secret: true });

// A run of edits must not cost a read for each, and the days on offer move on by the clock alone.
const PACE = { restMs: 100, refreshEveryMs: MINUTE_MS };

/** Whatever a shop's zone and hours, it has no slots further than this from now. */
const FURTHEST_MS = (PHONE_RANGES.daysAhead.most + 2) * DAY_MS;
/** All such dates share one room, so that a visitor cannot open one for each. */
const NO_DAY = '1970-01-01';

const dayIn = (shopId: string, date: string): string => `${shopId} ${date}`;

/** Only being placed, cancelled or brought back changes which slots are free. */
const mayChangeSlots = ({ pickupAt, status, movedFrom }: WrittenOrder): boolean =>
  Boolean(pickupAt) && (!movedFrom || [status, movedFrom].includes('cancelled'));

/** Keeps customers' phones current. Returns the function that ends it. */
export function serveCustomers(sockets: Sockets, dependencies: Dependencies): () => void {
  const { customers, customerTopic } = sockets;
  const { config, log, shops, businesses, catalogues, fronts, ownOrders, news } = dependencies;

  const limits = createVisitorLimits();
  const networkAt = (phone: Phone): string => networkOf(addressOf(phone, config.TRUST_PROXY));
  checkConnections(customers, log, async (phone) => limits.requireRoom(networkAt(phone)));
  customers.on('connection', (phone) => phone.once('disconnect', limits.enter(networkAt(phone))));
  const spend = (phone: Phone, topic: string): Promise<void> =>
    limits.spendFollow({ id: phone.id, address: networkAt(phone) }, topic);

  const shopFronts = customerTopic({
    name: 'shop',
    async onRequest(phone, request): Promise<ShopKey> {
      await spend(phone, 'shop');
      const { shopId, secret } = parse(shopOrOwn, request);
      if (secret === undefined) return fronts.keyOf(shopId);
      return { businessId: (await ownOrders.require(shopId, secret)).businessId, shopId };
    },
    dependsOn: ({ businessId }) => [businessId],
    read: fronts.frontOf,
    restMs: PACE.restMs,
  });

  const menus: Topic<EventsToCustomer, ShopKey, Menu> = customerTopic({
    name: 'menu',
    async onRequest(phone, request) {
      await spend(phone, 'menu');
      return fronts.keyOf(parse(inShop, request).shopId);
    },
    dependsOn: ({ businessId, shopId }) => [businessId, shopId],
    async read(key) {
      // While phone orders are off it stands still, and a cart is priced as it was.
      const menu = (await fronts.menuOf(key)) ?? menus.valueOf(key);
      if (!menu) throw new Refusal('phone-orders-off');
      return menu;
    },
    isPatched: true,
    ...PACE,
  });

  const slots = customerTopic({
    name: 'slots',
    async onRequest(phone, request) {
      await spend(phone, 'slots');
      const { shopId, date } = parse(onDay, request);
      const isNear = Math.abs(Date.parse(date) - Date.now()) <= FURTHEST_MS;
      return { ...(await fronts.keyOf(shopId)), date: isNear ? date : NO_DAY };
    },
    dependsOn: ({ businessId, shopId, date }) => [businessId, shopId, dayIn(shopId, date)],
    async read(key) {
      const { phoneOrders } = await fronts.frontOf(key);
      return phoneOrders ? dependencies.slotsOf(key.shopId, key.date) : { slots: [] };
    },
    ...PACE,
  });

  const orders = customerTopic({
    name: 'order',
    async onRequest(phone, request) {
      await spend(phone, 'order');
      const { shopId, secret } = parse(ownOrder, request);
      const { businessId, _id: orderId } = await ownOrders.require(shopId, secret);
      return { businessId, shopId, orderId };
    },
    dependsOn: ({ businessId, shopId, orderId }) => [businessId, shopId, orderId],
    read: ({ orderId }) => ownOrders.read(orderId),
  });

  // A pause must not have every open status page read again.
  const removals = createCoalescer(async (shopId) => {
    if (!(await shops.findWithBusiness(shopId))) orders.refresh(shopId);
  }, log);

  businesses.changes.on('changed', shopFronts.refresh);
  shops.events.on('changed', (businessId, shopId) => {
    shopFronts.refresh(businessId);
    slots.refresh(shopId);
    removals.request(shopId);
  });
  catalogues.events
    .on('changed', menus.refresh)
    // The prices' locale gives the language its region.
    .on('changed', shopFronts.refresh)
    .on('changedInShop', (_businessId, shopId) => menus.refresh(shopId));
  news.on('order', (order) => {
    orders.refresh(order._id);
    if (mayChangeSlots(order)) slots.refresh(dayIn(order.shopId, order.day));
  });
  news.on('businessDeleted', (businessId) => {
    for (const topic of [shopFronts, menus, slots, orders]) topic.refresh(businessId);
  });
  return removals.stop;
}
