import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { MIN_GRAMS } from '#shared/catalogue/limits.ts';
import type { CustomerOrder, PlacedOrder } from '#shared/phone-orders/replies.ts';
import { DAY_MS, MINUTE_MS, startOfDay } from '#shared/schedule/zone.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { createOrderJudge } from '../judge-orders.ts';
import { createCaller } from './caller.ts';
import { everyOrder } from './orders.ts';
import { keepOn, type Surroundings, type Workload } from './workload.ts';

const SETTINGS = { leadMinutes: 0, slotMinutes: 5, ordersPerSlot: 2, daysAhead: 90 };
const RIVALS = SETTINGS.ordersPerSlot + 1;
/** Keeps the shop within its rate for over six minutes without a fault. */
const PAUSE_MS = 750;
const AUDIT_MS = 1000;
const REPEAT_EVERY = 5;

/** Customers' phones that ask for one slot at once, always one more than it holds. */
export async function startPhoneOrders(surroundings: Surroundings): Promise<Workload> {
  const [asOwner, asCustomer] = [createCaller(surroundings), createCaller(surroundings)];
  const account = { businessName: 'baker', email: 'baker@example.com', timeZone: 'UTC' };
  await asOwner('POST', '/auth/signup', { body: { ...account, password: 'correct horse' } });
  const stollen = { name: 'Stollen', group: 'Cakes', unit: 'kg', priceCents: 2400 };
  const { id: productId } = await asOwner<{ id: string }>('POST', '/products', { body: stollen });
  const [shop] = await asOwner<Shop[]>('GET', '/shops');
  await asOwner('PATCH', `/shops/${shop?.id}`, { body: { phoneOrders: SETTINGS } });
  const path = `/ordering/${shop?.id}`;

  const judge = createOrderJudge(SETTINGS.ordersPerSlot);
  const refused = new Set<string | undefined>();
  let slotAt = startOfDay(Date.now()) + 2 * DAY_MS;
  let [sent, lastServedAt] = [0, -Infinity];

  /** Says whether the customer got a place. */
  async function book(pickupAt: string): Promise<boolean> {
    sent += 1;
    const [name, isRepeated] = [`Customer ${sent}`, sent % REPEAT_EVERY === 0];
    // Each has a weight of its own, by which a double is known.
    const body = { name, pickupAt, lines: [{ productId, quantity: MIN_GRAMS + sent }] };
    const request = { body, key: randomUUID(), address: `192.0.2.${sent % 256}` };
    const send = (): Promise<PlacedOrder> => asCustomer('POST', `${path}/orders`, request);
    const order = await send().catch((error: unknown) => {
      if (!(error instanceof Error) || error.cause !== 'slot-full') throw error;
      refused.add(name);
    });
    if (!order) return false;
    judge.confirm(order);
    if (isRepeated) judge.confirm(await send());
    const secret = new URL(order.statusUrl).hash.slice(1);
    judge.confirm(await asCustomer<CustomerOrder>('POST', `${path}/status`, { body: { secret } }));
    return true;
  }

  async function fillSlot(): Promise<void> {
    const sentAt = performance.now();
    slotAt += SETTINGS.slotMinutes * MINUTE_MS;
    const pickupAt = new Date(slotAt).toISOString();
    const booked = await Promise.all(Array.from({ length: RIVALS }, () => book(pickupAt)));
    lastServedAt = sentAt;
    const count = booked.filter(Boolean).length;
    if (count < SETTINGS.ordersPerSlot) throw new Error(`A slot was full with ${count} orders.`);
  }

  async function audit(): Promise<void> {
    const finish = judge.beginAudit();
    const stored = await everyOrder(asOwner);
    finish(stored);
    const denied = stored.find(({ name }) => refused.delete(name));
    if (denied) throw new Error(`${denied.name} was refused, but has an order.`);
  }

  void keepOn(surroundings, fillSlot, PAUSE_MS);
  void keepOn(surroundings, audit, AUDIT_MS);

  return {
    name: 'phones',
    tally: judge.tally,
    async catchUp() {
      const time = performance.now();
      const isServed = (): boolean => lastServedAt > time;
      while (!isServed()) await sleep(20);
    },
  };
}
