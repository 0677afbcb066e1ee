import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MIN_GRAMS } from '#shared/catalogue/limits.ts';
import type { Order, OrderPage } from '#shared/orders/order.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import { createOrderJudge } from '../judge-orders.ts';
import { createCaller, type Call } from './caller.ts';
import { openPickup } from './pickup.ts';
import { keepOn, type Surroundings, type Workload } from './workload.ts';

const KIOSKS = 2;
/** Keeps a kiosk within its daily share for over eight minutes without a fault. */
const PAUSE_MS = 250;
const AUDIT_MS = 500;
const REPEAT_EVERY = 5;

export async function everyOrder(call: Call, query = ''): Promise<Order[]> {
  const { orders, next } = await call<OrderPage>('GET', `/orders?limit=500${query}`);
  return next ? [...orders, ...(await everyOrder(call, `&cursor=${next}`))] : orders;
}

/** Kiosks that share one shop's numbers, a counter that marks each order ready, and a pickup screen. */
export async function startOrders(surroundings: Surroundings): Promise<Workload> {
  const call = createCaller(surroundings);
  const account = { businessName: 'butcher', email: 'butcher@example.com' };
  await call('POST', '/auth/signup', { body: { ...account, password: 'correct horse' } });
  const mince = { name: 'Mince', group: 'Beef', unit: 'kg', priceCents: 1299 };
  const { id: productId } = await call<{ id: string }>('POST', '/products', { body: mince });
  const addScreen = async (role: string): Promise<string> =>
    (await call<ScreenLink>('POST', '/screens', { body: { name: role, role } })).token;
  const shownReady = openPickup(surroundings, await addScreen('pickup'));

  const judge = createOrderJudge();
  const served: { sentAt: number; number: number }[] = [];
  let sent = 0;

  async function serveOne(token: string): Promise<void> {
    sent += 1;
    const [sentAt, isRepeated] = [performance.now(), sent % REPEAT_EVERY === 0];
    // Each has a weight of its own, by which a double is known.
    const body = { lines: [{ productId, quantity: MIN_GRAMS + sent }] };
    const request = { body, token, key: randomUUID() };
    const order = await call<Order>('POST', '/orders', request);
    judge.confirm(order);
    if (isRepeated) judge.confirm(await call<Order>('POST', '/orders', request));
    await call('PATCH', `/orders/${order.id}`, { body: { from: 'new', status: 'ready' } });
    served.push({ sentAt, number: order.number });
  }

  async function audit(): Promise<void> {
    const finish = judge.beginAudit();
    finish(await everyOrder(call));
  }

  const tokens = await Promise.all(Array.from({ length: KIOSKS }, () => addScreen('kiosk')));
  for (const token of tokens) void keepOn(surroundings, () => serveOne(token), PAUSE_MS);
  void keepOn(surroundings, audit, AUDIT_MS);

  return {
    name: 'orders',
    tally: judge.tally,
    async catchUp() {
      const time = performance.now();
      const isShown = (): boolean =>
        served.some(({ sentAt, number }) => sentAt > time && shownReady().includes(number));
      while (!isShown()) await sleep(20);
    },
  };
}
