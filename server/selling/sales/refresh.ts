import { isDuplicateKey } from '#server/platform/db/database.ts';
import { findStalePages, idOf, ordersOn, type Page, type SalesCollections } from './model.ts';
import { summarise } from './summary.ts';

// Keeps one round short, since a server that is stopping waits for it.
const ORDERS_A_ROUND = 5000;

/**
 * Makes a summary afresh from its orders, and only then marks them, so a crash at any point leaves
 * the page stale and never wrong. In a transaction, a crash would leave the counter's orders locked.
 */
async function refreshPage(collections: SalesCollections, page: Page): Promise<void> {
  const { orders, summaries } = collections;
  const _id = idOf(page);
  // Read before the orders, so that a slow server cannot replace a newer summary with its own.
  const known = await summaries.findOne({ _id }, { projection: { revision: 1 } });
  const revision = known?.revision ?? 0;
  const read = await ordersOn(collections, page).toArray();
  const unmarked = read.filter(({ isSummarised }) => !isSummarised);
  if (unmarked.length === 0) return;

  const record = { ...page, revision: revision + 1, summary: summarise(read) };
  try {
    await summaries.replaceOne({ _id, revision }, record, { upsert: true });
  } catch (error) {
    if (isDuplicateKey(error)) return;
    throw error;
  }

  // One that has moved since it was read stays unmarked.
  await orders.bulkWrite(
    unmarked.map(({ _id: id, status, readyAt, movedAt }) => ({
      updateOne: {
        filter: { _id: id, status, readyAt, movedAt },
        update: { $set: { isSummarised: true } },
      },
    })),
  );

  const wasErasedMeanwhile = !(await ordersOn(collections, page).limit(1).next());
  if (wasErasedMeanwhile) await summaries.deleteOne({ _id });
}

/** Any number of servers may do this at once. */
export async function refreshSummaries(collections: SalesCollections): Promise<void> {
  for (const page of await findStalePages(collections, {}, ORDERS_A_ROUND)) {
    await refreshPage(collections, page);
  }
}
