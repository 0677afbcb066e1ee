import type { Collection } from 'mongodb';
import { createContestedWrite } from '#server/platform/db/contested-write.ts';
import { isDuplicateKey } from '#server/platform/db/database.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MAX_KIOSK_ORDERS } from '#shared/orders/order-rules.ts';
import type { PricedOrder } from '#shared/orders/price-order.ts';
import { DAY_MS, localDateAt, wallTimeAt } from '#shared/schedule/zone.ts';
import { INDEXES, lastOrderOf, type OrderRecord } from './model.ts';

const TOO_MANY = `This kiosk has taken ${MAX_KIOSK_ORDERS} orders in 24 hours. Please order at the counter.`;

export type Draft = PricedOrder & Record<'_id' | 'businessId' | 'shopId' | 'screenId', string>;

/** Stores an order under its shop's next number, unless one with its id is there already. */
export type NumberOrder = (draft: Draft, timeZone: string, placeBy: number) => Promise<OrderRecord>;

interface Ticket {
  draft: Draft;
  placeBy: number;
  outcome?: OrderRecord | Refusal;
}

/**
 * The unique index settles who gets a number, so there is no counter to leave a gap. One write takes
 * all of a shop's orders that are waiting: one by one, a busy server would never let another in.
 */
export function createNumbering(stored: Collection<OrderRecord>): NumberOrder {
  const write = createContestedWrite();
  const waiting = new Set<Ticket>();

  async function takenByEach(tickets: Ticket[], now: number): Promise<Map<string, number>> {
    const taken = new Map<string, number>();
    for (const screenId of new Set(tickets.map(({ draft }) => draft.screenId))) {
      const lately = { screenId, placedAt: { $gt: new Date(now - DAY_MS) } };
      taken.set(screenId, await stored.countDocuments(lately, { hint: INDEXES.byKiosk }));
    }
    return taken;
  }

  async function storeWaiting(shopId: string, timeZone: string): Promise<void> {
    const tickets = [...waiting].filter(
      ({ draft, outcome }) => draft.shopId === shopId && !outcome,
    );
    const now = Date.now();
    const day = localDateAt(now, timeZone);
    const hour = new Date(wallTimeAt(now, timeZone)).getUTCHours();
    // Read first: if what follows is out of date, the next number is taken and the write fails.
    let last = await lastOrderOf(stored, shopId, day);
    // And this second, or an order that took a kiosk's last place could be refused on its resend.
    const taken = await takenByEach(tickets, now);
    const ids = tickets.map(({ draft }) => draft._id);
    const found = await stored.find({ _id: { $in: ids } }).toArray();
    const records = new Map(found.map((record) => [record._id, record]));

    const added: OrderRecord[] = [];
    const late = new Set<Ticket>();
    for (const ticket of tickets) {
      const { draft, placeBy } = ticket;
      if (records.has(draft._id)) continue;
      // Checked last of all, since an order may have waited long for its turn.
      if (Date.now() > placeBy) {
        late.add(ticket);
        continue;
      }
      const count = taken.get(draft.screenId) ?? 0;
      taken.set(draft.screenId, count + 1);
      if (count >= MAX_KIOSK_ORDERS) continue;

      // Times rise with numbers, whichever server's clock gave them.
      const placedAt: Date = new Date(Math.max(now, (last?.placedAt.getTime() ?? 0) + 1));
      const number: number = (last?.number ?? 0) + 1;
      last = {
        ...draft,
        day,
        hour,
        number,
        status: 'new',
        placedAt,
        readyAt: null,
        movedAt: placedAt,
      };
      added.push(last);
      records.set(last._id, last);
    }

    try {
      if (added.length > 0) await stored.insertMany(added, { ordered: true });
    } catch (error) {
      // Those before the clash are stored, and the next attempt finds them.
      if (isDuplicateKey(error)) return;
      throw error;
    }
    for (const ticket of tickets) {
      ticket.outcome =
        records.get(ticket.draft._id) ??
        (late.has(ticket)
          ? new Refusal('order-expired')
          : new Refusal('too-many-requests', TOO_MANY));
    }
  }

  return async (draft, timeZone, placeBy) => {
    const ticket: Ticket = { draft, placeBy };
    waiting.add(ticket);
    const outcome = await write(draft.shopId, async () => {
      if (!ticket.outcome) await storeWaiting(draft.shopId, timeZone);
      return ticket.outcome;
    })
      .catch((error: unknown) => {
        // Its turn may have come too late, after another's write had stored it.
        if (ticket.outcome) return ticket.outcome;
        throw error;
      })
      .finally(() => waiting.delete(ticket));
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  };
}
