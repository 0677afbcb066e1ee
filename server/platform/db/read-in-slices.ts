// Awaiting a query decodes up to 16 MB in one go. These decode a record at a time, and give way.
import { endLongTurn, giveWay } from '../runtime/time-slices.ts';

interface Query<Stored> {
  cursor: (options: {
    batchSize: number;
  }) => AsyncIterable<Stored> & { close: () => Promise<unknown> };
}

/** `batchSize` records are fetched at a time, which should be a few megabytes at most. */
export async function* eachOf<Stored>(
  query: Query<Stored>,
  batchSize: number,
): AsyncGenerator<Stored> {
  const cursor = query.cursor({ batchSize });
  let count = 0;
  try {
    for await (const record of cursor) {
      count += 1;
      // Most queries find a few records, and are no long work that should stand back.
      if (count > 1) await (count > batchSize ? giveWay() : endLongTurn());
      yield record;
    }
  } finally {
    await cursor.close();
  }
}

export async function allOf<Stored>(query: Query<Stored>, batchSize: number): Promise<Stored[]> {
  const records: Stored[] = [];
  for await (const record of eachOf(query, batchSize)) records.push(record);
  return records;
}
