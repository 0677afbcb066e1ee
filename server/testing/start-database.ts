import { MongoClient } from 'mongodb';
import { loadCredentials } from '#server/platform/db/embedded/credentials.ts';
import { startEmbeddedDatabase } from '#server/platform/db/embedded/embedded-database.ts';
import { findMongod } from '#server/platform/db/embedded/find-mongod.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { findFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { makeTempFolder } from './product.ts';

/**
 * Each test server's database is over 100 files, and mongod dies when it may open no more. By
 * itself it closes one only after ten minutes, and only once a checkpoint has saved it.
 */
async function closeIdleFiles(host: string) {
  const client = new MongoClient(`${host}/?directConnection=true&authSource=local`);
  const admin = client.db('admin');
  const wiredTigerEngineRuntimeConfig = 'file_manager=(close_idle_time=30)';
  await admin.command({ setParameter: 1, wiredTigerEngineRuntimeConfig });
  await admin.command({ setParameter: 1, syncdelay: 60 });
  await client.close();
}

/** One mongod for the whole jest run. Each test server takes a database of its own in it. */
export default async function startDatabase() {
  process.env.FFMPEG_PATH = (await findFfmpeg(process.env.FFMPEG_PATH || undefined)).ffmpeg;
  const dataDir = await makeTempFolder();
  const binary = await findMongod(process.env.MONGOD_PATH);
  const { uri, stop } = await startEmbeddedDatabase(dataDir, binary, createLog('error'));
  const { key } = await loadCredentials(dataDir);

  // The product's own user may use only the product's own database.
  process.env.TEST_MONGODB_HOST = `mongodb://__system:${key}@${new URL(uri).host}`;
  process.env.MONGOD_PATH = binary;
  globalThis.testDatabase = { dataDir, stop };
  await closeIdleFiles(process.env.TEST_MONGODB_HOST);
}
