import type { Db } from 'mongodb';

/** An entry that was kept as sentences holds each under the code that says it as written. */
export async function giveHistoryCodes(db: Db): Promise<void> {
  const asWritten = { code: 'as-written', params: { text: '$$this' } };
  await db
    .collection('history')
    .updateMany({ sentences: { $exists: true } }, [
      { $set: { changes: { $map: { input: '$sentences', in: asWritten } } } },
      { $unset: 'sentences' },
    ]);
}

/** A request used to be recorded before it ran. It is now recorded only with its reply. */
export async function dropUnansweredRequests(db: Db): Promise<void> {
  await db.collection('requests').deleteMany({ reply: null });
}
