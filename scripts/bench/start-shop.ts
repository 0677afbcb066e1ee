import { MongoClient, type Db } from 'mongodb';
import { readSavedUri } from '#server/platform/db/embedded/credentials.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { startBuilt, type Settings } from '../tasks/start-built.ts';
import { signUp, type Owner } from './owner.ts';

export interface Shop extends Owner {
  url: string;
  pid: number;
}

/** The built product with its data in `folder`, and one business that is signed in. */
export async function startShop(
  folder: string,
  lifetime: Lifetime,
  settings?: Settings,
): Promise<Shop> {
  const { pid, printed } = await startBuilt(folder, lifetime, [], settings);
  const url = printed('Open');
  return { url, pid, ...(await signUp(url, 'Bench')) };
}

/** The embedded database of the product that runs with this `DATA_DIR`. */
export async function openDatabase(dataDir: string, lifetime: Lifetime): Promise<Db> {
  const client = new MongoClient(String(await readSavedUri(dataDir)));
  lifetime.onEnd(() => client.close());
  return client.db();
}
