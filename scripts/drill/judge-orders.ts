import { isDeepStrictEqual } from 'node:util';
import type { Order } from '#shared/orders/order.ts';
import type { Tally } from './judge.ts';

type Known = Pick<Order, 'id' | 'day' | 'number' | 'lines' | 'totalCents' | 'pickupAt'>;

export interface OrderJudge {
  /** A customer was told this. No two orders have the same lines. */
  confirm: (order: Known) => void;
  /** Call before asking for every order, and give the answer to the function that it returns. */
  beginAudit: () => (stored: Known[]) => void;
  tally: () => Tally;
}

const essenceOf = ({ day, number, lines, totalCents, pickupAt }: Known): unknown[] => [
  day,
  number,
  lines,
  totalCents,
  pickupAt,
];

/** A line's id follows from its order's, so it differs in a double. */
const contentsOf = ({ lines }: Known): string =>
  JSON.stringify(lines.map((line) => ({ ...line, id: undefined })));

/**
 * An order that has another number, or other contents, is as lost to its customer as a missing one.
 * In a slot that is overfilled, a place has been given out twice.
 */
export function createOrderJudge(ordersPerSlot = Infinity): OrderJudge {
  const confirmed = new Map<string, Known>();
  const [lost, twice] = [new Set<string>(), new Set<string>()];

  function compare(told: Known, found: Known | undefined): void {
    if (!found || !isDeepStrictEqual(essenceOf(told), essenceOf(found))) lost.add(told.id);
  }

  return {
    tally: () => ({ acknowledged: confirmed.size, lost: lost.size, twice: twice.size }),

    confirm(order) {
      const told = confirmed.get(order.id);
      if (told) compare(told, order);
      else confirmed.set(order.id, order);
    },

    beginAudit() {
      const due = [...confirmed.values()];
      return (stored) => {
        const byId = new Map(stored.map((order) => [order.id, order]));
        for (const told of due) compare(told, byId.get(told.id));

        const seen = new Set<string>();
        const held = new Map<string, number>();
        function placeOf({ pickupAt }: Known): string[] {
          if (!pickupAt) return [];
          const before = held.get(pickupAt) ?? 0;
          held.set(pickupAt, before + 1);
          return [`${pickupAt} ${before % ordersPerSlot}`];
        }
        for (const mark of stored.flatMap((order) => [
          `${order.day} ${order.number}`,
          contentsOf(order),
          ...placeOf(order),
        ])) {
          if (seen.has(mark)) twice.add(mark);
          seen.add(mark);
        }
      };
    },
  };
}
