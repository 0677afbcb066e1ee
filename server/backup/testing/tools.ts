import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import { connectDatabase } from '#server/platform/db/database.ts';
import { makeTempFolder } from '../../testing/product.ts';
import { newDatabaseUri, startServer } from '../../testing/server.ts';

export const ignore = () => undefined;
export const quietly = () => ignore;

/** Paths, databases and servers that last until the end of the test file. */
export function workbench() {
  const closers = [];
  let folder;
  beforeAll(async () => void (folder = await makeTempFolder()));
  afterAll(async () => {
    await Promise.all(closers.map((close) => close()));
    await rm(folder, { recursive: true });
  });

  return {
    newPath: () => join(folder, randomUUID()),
    database: async () => {
      const uri = newDatabaseUri();
      const { db, connection, close } = await connectDatabase(uri);
      closers.push(close);
      return { db, connection, uri, open: async () => db };
    },
    server: async (uri) => {
      const server = await startServer({ MONGODB_URI: uri });
      closers.push(server.close);
      return server;
    },
  };
}
