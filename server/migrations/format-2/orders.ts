import type { Db } from 'mongodb';

const BATCH_SIZE = 5000;

// The order's id and the line's position from 1, as a new order's lines have.
const lineId = { $concat: ['$_id', '-', { $toString: { $add: ['$$index', 1] } }] };
const linesWithIds = {
  $map: {
    input: { $range: [0, { $size: '$lines' }] },
    as: 'index',
    in: { $mergeObjects: [{ id: lineId }, { $arrayElemAt: ['$lines', '$$index'] }] },
  },
};

/** Gives order lines ids, and drops the packed sales summaries, which the server makes again. */
export async function upgradeOrders(db: Db): Promise<void> {
  const orders = db.collection<{ _id: string }>('orders');
  for (let after: string | undefined = ''; after !== undefined;) {
    const rest: { $gt: string } = { $gt: after };
    const options = { sort: { _id: 1 }, skip: BATCH_SIZE - 1, projection: { _id: 1 } } as const;
    const last: { _id: string } | null = await orders.findOne({ _id: rest }, options);
    await orders.updateMany(
      { _id: { ...rest, ...(last && { $lte: last._id }) }, 'lines.id': { $exists: false } },
      [{ $set: { lines: linesWithIds } }, { $unset: 'isSummarised' }],
    );
    after = last?._id;
  }
  await db.collection('sales_summaries').deleteMany({ 'summary.tills': { $exists: true } });
}
