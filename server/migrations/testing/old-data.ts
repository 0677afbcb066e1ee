import { afterAll } from '@jest/globals';
import { connectDatabase } from '#server/platform/db/database.ts';
import { newDatabaseUri } from '#server/testing/server.ts';

/** Makes databases from lists of documents by collection. They close with the test file. */
export function oldDatabases() {
  const closers = [];
  afterAll(() => Promise.all(closers.map((close) => close())));

  return async (collections) => {
    const { db, close } = await connectDatabase(newDatabaseUri());
    closers.push(close);
    for (const [name, documents] of Object.entries<object[]>(collections))
      await db.collection(name).insertMany(documents);
    return db;
  };
}
