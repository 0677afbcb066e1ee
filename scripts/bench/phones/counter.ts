import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { io } from 'socket.io-client';
import { followTopic } from '#client/data/follow.ts';
import { withLifetime, type Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { OrderQueue, OrderStatus } from '#shared/orders/order.ts';
import type { CustomerOrder, PlacedOrder } from '#shared/phone-orders/replies.ts';
import { CUSTOMER_NAMESPACE } from '#shared/protocol/customers.ts';
import { GIVE_UP_MS } from '../displays/crowd.ts';
import { openOwnerSocket } from '../displays/receipts.ts';
import { timed } from '../statistics.ts';
import { addressOf, type OrderingShop } from './seed.ts';

/** Longer than the queue's topic rests after a read, as between a person's taps. */
const BETWEEN_MOVES_MS = 150;
const OPENING_AT_ONCE = 50;

/** Emits `<order id> <status>` for each that it is told. */
type Heard = EventEmitter;

const hear = (heard: Heard, id: string, status: OrderStatus): Promise<unknown> =>
  once(heard, `${id} ${status}`, { signal: AbortSignal.timeout(GIVE_UP_MS) });

/** Each has a connection of its own, and follows what the real page does. */
async function openStatusPages(
  { url, shopId }: OrderingShop,
  orders: PlacedOrder[],
  lifetime: Lifetime,
): Promise<Heard> {
  const heard = new EventEmitter().setMaxListeners(OPENING_AT_ONCE);
  async function open({ id, statusUrl }: PlacedOrder, customer: number): Promise<void> {
    const socket = io(url + CUSTOMER_NAMESPACE, {
      auth: { patches: true },
      transports: ['websocket'],
      extraHeaders: addressOf(customer),
      forceNew: true,
    });
    lifetime.onEnd(async () => socket.close());
    const request = { shopId, secret: new URL(statusUrl).hash.slice(1) };
    followTopic(socket, 'shop', request, () => {});
    followTopic(socket, 'order', request, ({ status }: CustomerOrder) =>
      heard.emit(`${id} ${status}`),
    );
    await hear(heard, id, 'new');
  }
  const limit = pLimit(OPENING_AT_ONCE);
  await Promise.all(orders.map((order, customer) => limit(open, order, customer)));
  return heard;
}

export type MoveTimes = Record<'alone' | 'watched' | 'phone', number[]>;

/** From staff moving an order until a counter shows it, in turn without and with the status pages. */
export async function timeMoves(
  shop: OrderingShop,
  orders: PlacedOrder[],
  rounds: number,
  lifetime: Lifetime,
): Promise<MoveTimes> {
  const counter: Heard = new EventEmitter();
  const socket = openOwnerSocket(shop.url, shop.cookie, lifetime);
  followTopic(socket, 'orders', { shopId: shop.shopId }, (queue: OrderQueue) => {
    for (const { id, status } of queue.orders) counter.emit(`${id} ${status}`);
  });
  const times: MoveTimes = { alone: [], watched: [], phone: [] };

  async function move(
    id: string,
    from: OrderStatus,
    status: OrderStatus,
    phones?: Heard,
  ): Promise<void> {
    await sleep(BETWEEN_MOVES_MS);
    const [atCounter, atPhone] = await Promise.all([
      timed(() => hear(counter, id, status)),
      phones && timed(() => hear(phones, id, status)),
      shop.call('PATCH', `/api/orders/${id}`, { from, status }),
    ]);
    times[phones ? 'watched' : 'alone'].push(atCounter);
    if (atPhone !== undefined) times.phone.push(atPhone);
  }

  async function moveSome(phones?: Heard): Promise<void> {
    for (const { id } of orders.slice(0, 20)) {
      await move(id, 'new', 'preparing', phones);
      await move(id, 'preparing', 'new', phones);
    }
  }

  for (let round = 0; round < rounds; round += 1) {
    await moveSome();
    await withLifetime(async (own) => moveSome(await openStatusPages(shop, orders, own)));
  }
  return times;
}
