import type { Db } from 'mongodb';
import { newSecret } from '../runtime/random.ts';

/** Made on first use and kept in the database, so every server process has the same one. */
export async function keptSecret(db: Db, name: string): Promise<string> {
  const value = newSecret();
  const earlier = await db
    .collection<{ _id: string; value: string }>('secrets')
    .findOneAndUpdate({ _id: name }, { $setOnInsert: { value } }, { upsert: true });
  return earlier?.value ?? value;
}
