import { isDeepStrictEqual } from 'node:util';
import type { Order } from '#shared/orders/order.ts';
import type { Tally } from './judge.ts';

type Known = Pick<Order, 'id' | 'day' | 'number' | 'lines' | 'totalCents'>;

export interface OrderJudge {
  /** A kiosk was told this. No two of its orders have the same lines. */
  confirm: (order: Known) => void;
  /** Call before asking for every order, and give the answer to the function that it returns. */
  beginAudit: () => (stored: Known[]) => void;
  tally: () => Tally;
}

const essenceOf = ({ day, number, lines, totalCents }: Known): unknown[] => [
  day,
  number,
  lines,
  totalCents,
];

/** An order that has another number, or other contents, is as lost to its customer as a missing one. */
export function createOrderJudge(): OrderJudge {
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
        for (const mark of stored.flatMap(({ day, number, lines }) => [
          `${day} ${number}`,
          JSON.stringify(lines),
        ])) {
          if (seen.has(mark)) twice.add(mark);
          seen.add(mark);
        }
      };
    },
  };
}
