// Awaiting a query decodes up to 16 MB in one go. These decode a record at a time, and give way.
import { giveWay } from '../runtime/time-slices.ts';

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
      // Most queries find one record, and those never wait.
      if ((count += 1) > 1) await giveWay();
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
