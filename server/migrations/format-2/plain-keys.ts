import type { Db } from 'mongodb';
import { plainKeyOf } from '#shared/identity/name.ts';

/** Lets a business's main feed be found by its name without the accents. */
export async function addPlainKeys(db: Db): Promise<void> {
  const feeds = db.collection<{ _id: string; businessKey: string }>('feeds');
  const lacking = feeds.find(
    { isMain: true, plainKey: { $exists: false } },
    { projection: { businessKey: true } },
  );
  for await (const { _id, businessKey } of lacking)
    await feeds.updateOne({ _id }, { $set: { plainKey: plainKeyOf(businessKey) } });
}
