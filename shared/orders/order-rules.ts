import { msg, type Message } from '../core/message.ts';
import { DAY_MS, MINUTE_MS } from '../schedule/zone.ts';
import type { Order } from './order.ts';

/** In any 24 hours. A kiosk that is never idle takes fewer. */
export const MAX_KIOSK_ORDERS = 2000;
/** And as many pre-orders again. */
export const MAX_OPEN_ON_QUEUE = 200;
export const MAX_CANCELLATIONS_SHOWN = 3;
export const MAX_FINISHED_ON_QUEUE = 10;
/** Long enough for Saturday's slip to be undone on Monday. An open order stays however old it is. */
export const FINISHED_MEMORY_MS = 3 * DAY_MS;

/** Someone who orders just before midnight is still waiting just after. */
const CARRY_OVER_MS = 120 * MINUTE_MS;

/** A pre-order that falls due days ahead must not stand before the customers in the shop. */
const HEAD_START_MS = 30 * MINUTE_MS;

/** As stored, or as sent. */
type Instant = string | Date;
type Timed = { placedAt: Instant; pickupAt?: Instant; dueAt?: Instant };

const timeOf = (instant: Instant): number => new Date(instant).getTime();

/** The instant by which an order has its place in the queue. */
export function turnOf({ placedAt, pickupAt = placedAt, dueAt = placedAt }: Timed): number {
  return Math.max(timeOf(dueAt), timeOf(pickupAt) - HEAD_START_MS);
}

/** When an open order joined the queue. */
export const arrivalOf = ({ startedAt, dueAt, placedAt }: Order): string =>
  startedAt ?? dueAt ?? placedAt;

/** Whether an order is from an earlier day, and too old for its customer to be waiting. */
export function isLeftOver(
  { day, placedAt, pickupAt = placedAt }: Timed & { day: string },
  today: string,
  now: number,
): boolean {
  return day < today && now - timeOf(pickupAt) > CARRY_OVER_MS;
}

/** For the slower of two people who acted on one order. */
export function alreadyMessage({ number, status }: Pick<Order, 'number' | 'status'>): Message {
  return {
    new: msg('Order {number} is already back among the new orders.', { number }),
    preparing: msg('Order {number} is already being prepared.', { number }),
    ready: msg('Order {number} is already ready.', { number }),
    collected: msg('Order {number} is already collected.', { number }),
    cancelled: msg('Order {number} is already cancelled.', { number }),
  }[status];
}
