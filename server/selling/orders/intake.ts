import { isDeepStrictEqual } from 'node:util';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { NewOrder } from '#shared/orders/price-order.ts';
import type { OrderModel, OrderRecord } from './model.ts';
import { createNumbering, type Gate, type Placement } from './numbering.ts';

type Asked = NewOrder & Pick<OrderRecord, 'pickupAt' | 'phone' | 'email'>;

/** Judges and prices an order that is not stored yet. */
type Prepare = () => Promise<Omit<Placement, 'placeBy'>>;

/** One channel's way in. Each has queues of its own, so that phones cannot crowd out kiosks. */
export interface Intake {
  /** The same id gives the same order, however often and wherever it is sent. */
  place: (id: string, asked: Asked, prepare: Prepare) => Promise<OrderRecord>;
  find: (id: string) => Promise<OrderRecord | null>;
}

/** All that the customer asked for. The order of a line's choices means nothing. */
const contentsOf = ({ name, phone, email, pickupAt, lines }: Asked): unknown => [
  [name || '', phone || '', email || '', pickupAt?.getTime()],
  ...lines.map(({ productId, quantity, pieces, choiceIds = [], note }) => [
    [productId, quantity, pieces, note || ''],
    choiceIds.toSorted(),
  ]),
];

const asAsked = (record: OrderRecord): Asked => ({
  ...record,
  lines: record.lines.map((line) => ({ ...line, choiceIds: line.choices?.map(({ id }) => id) })),
});

export function createIntake(model: OrderModel, gate: Gate): Intake {
  const numberOrder = createNumbering(model, gate);
  // A resend or a look-up waits for the first copy, or it could deny an order that is then stored.
  const inTurn = createKeyedQueue({ maxLength: 100, maxWaitMs: 10_000 });

  return {
    async place(id, asked, prepare) {
      const placeBy = asked.placeBy ? Date.parse(asked.placeBy) : Infinity;
      // Looked for first, since the shop may have closed or sold out after it was placed.
      const findOrPlace = async (): Promise<OrderRecord> =>
        (await model.findById(id).lean()) ?? numberOrder({ ...(await prepare()), placeBy });
      const record = await inTurn(id, findOrPlace);
      if (!isDeepStrictEqual(contentsOf(asAsked(record)), contentsOf(asked)))
        throw new Refusal('key-reused');
      return record;
    },

    find: (id) => inTurn(id, () => model.findById(id).lean().exec()),
  };
}
