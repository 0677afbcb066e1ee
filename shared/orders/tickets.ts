import { z } from 'zod';
import { fault } from '../core/parse.ts';
import { MINUTE_MS } from '../schedule/zone.ts';
import { arrivalOf, isLeftOver } from './order-rules.ts';
import { isOpen, orderReply, TICKET_KINDS, type Order, type TicketKind } from './order.ts';

export const ticketClaimSchema = z.object({
  kind: z.enum(TICKET_KINDS, fault('The kind of ticket must be counter or customer.')),
});

export const claimedTicketReply = z
  .object({
    order: orderReply,
    isFirst: z.boolean().describe('No request with another key has claimed this ticket.'),
  })
  .meta({ id: 'ClaimedTicket' });

export type ClaimedTicket = z.output<typeof claimedTicketReply>;

/** For each kind that a device prints by itself, the instant after which it does. */
export type PrintingSince = Partial<Record<TicketKind, string>>;

export interface TicketOf {
  orderId: string;
  kind: TicketKind;
}

/** After this, the customer of a collected order has left. */
const AT_COUNTER_MS = 2 * MINUTE_MS;

/** The customer's waits until the order is ready or handed over, by when it has been weighed. */
function dueAt(order: Order, kind: TicketKind, now: number): string | null {
  const { status, readyAt, collectedAt } = order;
  if (kind === 'counter') return isOpen(order) ? arrivalOf(order) : null;
  if (collectedAt && now - Date.parse(collectedAt) < AT_COUNTER_MS) return readyAt ?? collectedAt;
  return status === 'ready' ? readyAt : null;
}

/** The last thing that has happened to these orders, by the server's clock and not a device's. */
export const latestInstantOf = (orders: Order[]): string =>
  orders
    // A cancelled pre-order may never have arrived.
    .map((it) => it.collectedAt ?? it.readyAt ?? (isOpen(it) ? arrivalOf(it) : it.placedAt))
    .reduce((latest, each) => (each > latest ? each : latest), new Date(0).toISOString());

/** The tickets that a device should print by itself, in the orders' order. */
export function ticketsDue(
  orders: Order[],
  since: PrintingSince,
  today: string,
  now: number,
): TicketOf[] {
  return orders
    .filter((order) => !isLeftOver(order, today, now))
    .flatMap((order) =>
      TICKET_KINDS.filter((kind) => {
        const [from, at] = [since[kind], dueAt(order, kind, now)];
        return from && at && at > from && !order.printed?.includes(kind);
      }).map((kind) => ({ orderId: order.id, kind })),
    );
}
