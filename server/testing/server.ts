import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import { createApp } from '#server/app/app.ts';
import { connectDatabase } from '#server/platform/db/database.ts';
import { listen, portOf } from '#server/platform/http/http-server.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { supplyFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { routeTables } from './declared-replies.ts';
import { makeTempFolder } from './product.ts';

export const newDatabaseUri = () =>
  `${process.env.TEST_MONGODB_HOST}/test-${randomUUID()}?directConnection=true&authSource=local`;

/** The whole server, in this process, on a real port and a new database unless given one. */
export async function startServer(settings = {}, { isConverting = true } = {}) {
  const config = readConfig({
    DATA_DIR: await makeTempFolder(),
    MONGODB_URI: newDatabaseUri(),
    FFMPEG_PATH: process.env.FFMPEG_PATH,
    ...settings,
  });
  const database = await connectDatabase(config.MONGODB_URI!);
  const server = await listen('127.0.0.1', 0);
  const log = createLog('error');
  const ffmpeg = await supplyFfmpeg(config.FFMPEG_PATH);
  const app = await createApp({
    config,
    log,
    database,
    ffmpeg,
    server,
    clientDir: resolve('dist/client'),
  });

  if (!isConverting) await app.stopConverting();

  const url = `http://127.0.0.1:${portOf(server)}`;
  routeTables.set(url, app.routes);

  return {
    url,
    routes: app.routes,
    channels: app.channels,
    config,
    db: database.db,
    connection: database.connection,
    services: app.services,
    close: async () => {
      await app.close();
      await database.close();
      await rm(config.DATA_DIR, { recursive: true, force: true });
    },
  };
}

/** One server for the enclosing file or `describe`. Its fields are filled before the first test. */
export function sharedServer(settings = {}) {
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    Object.assign(server, await startServer(settings));
  });
  afterAll(() => server.close());
  return server;
}
