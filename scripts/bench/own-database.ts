import { join } from 'node:path';
import { connectDatabase, type Database } from '#server/platform/db/database.ts';
import { takeDatabase } from '#server/platform/db/storage.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';

/** The embedded database of a product in `folder`, for what would take minutes through the API. */
export async function openDatabase(
  folder: string,
  lifetime: Lifetime,
): Promise<Database & { uri: string }> {
  const { MONGOD_PATH } = process.env;
  const config = readConfig({ MONGOD_PATH, DATA_DIR: join(folder, 'data') });
  const uri = await takeDatabase({ config, log: createLog('error'), lifetime });
  const database = await connectDatabase(uri);
  lifetime.onEnd(database.close);
  return { ...database, uri };
}
