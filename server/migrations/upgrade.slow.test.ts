import { mkdir, readdir, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { Db } from 'mongodb';
import { backUpBeforeMigrating } from '#server/backup/before-migration.ts';
import { restore } from '#server/backup/restore.ts';
import { expectAnswers, fixtureOf, recordedIn } from '#server/backup/testing/fixture.ts';
import { ignore, quietly, workbench } from '#server/backup/testing/tools.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startServer } from '#server/testing/server.ts';
import { migrate } from './migrate.ts';

const FIXTURE = '1-with-shop';
const WRITE = /^(insert|update|replace|delete|findOneAnd|bulkWrite|drop|createIndex)/;

const { newPath, database, server } = workbench();
const printed = jest.spyOn(console, 'log').mockImplementation(ignore);

async function releasedData() {
  const { db, connection, uri, open } = await database();
  await restore(fixtureOf(FIXTURE).archive, open, quietly);
  const format = async () => (await db.collection('meta').findOne({ _id: 'format' as never }))!;
  return { db, connection, uri, format };
}

/** The database, for a server that dies straight after a number of writes to the data. */
function dyingAfter(db, writes) {
  const counting = (collection) =>
    new Proxy(collection, {
      get: (target, name: string) =>
        WRITE.test(name)
          ? async (...args) => {
              const result = await target[name](...args);
              if ((writes -= 1) <= 0) throw new Error('died');
              return result;
            }
          : Reflect.get(target, name),
    });
  const collection = (name) =>
    name === 'meta' ? db.collection(name) : counting(db.collection(name));
  return Object.create(db, { collection: { value: collection } });
}

test('a migration that is cut off after any of its writes ends as an unbroken one does', async () => {
  const { db, connection, uri } = await releasedData();
  const prepare = async () => undefined;
  // Each try is allowed one write more, so that steps which repeat theirs get further too.
  let tries = 1;
  const hasDied = (error) => error.message === 'died' || Promise.reject(error);
  while (await migrate({ db: dyingAfter(db, tries), connection }, { prepare }).catch(hasDied))
    tries += 1;

  expect(tries).toBeGreaterThan(2);
  await expectAnswers(expect, (await server(uri)).url, recordedIn(FIXTURE));
});

test('the data is backed up first, and what a killed backup left is cleared', async () => {
  const { uri } = await releasedData();
  const BACKUP_DIR = newPath();
  await mkdir(BACKUP_DIR);
  await writeFile(join(BACKUP_DIR, 'vitrine-format-1-then.tgz.1234.partial'), '');
  for (let starts = 0; starts < 2; starts += 1)
    await (await startServer({ MONGODB_URI: uri, BACKUP_DIR })).close();

  const names = await readdir(BACKUP_DIR);
  expect(names).toEqual([expect.stringMatching(/^vitrine-format-1-[\dT-]+Z\.tgz$/)]);
  const path = join(BACKUP_DIR, names[0]);
  expect((await stat(path)).mode & 0o777).toBe(0o600);

  const copy = await database();
  await restore(path, copy.open, quietly);
  expect(await copy.db.collection('meta').findOne()).toEqual({ _id: 'format', version: 1 });
  await expectAnswers(expect, (await server(copy.uri)).url, recordedIn(FIXTURE));
});

test('with nowhere to back up, the server says so and changes nothing', async () => {
  const { db, connection, uri, format } = await releasedData();
  const BACKUP_DIR = newPath();
  await writeFile(BACKUP_DIR, 'A file, and no folder');
  const config = readConfig({ MONGODB_URI: uri, BACKUP_DIR });
  const prepare = (from) => backUpBeforeMigrating(db, config, from);
  await expect(migrate({ db, connection }, { prepare })).rejects.toThrow(
    /Nothing was changed.*BACKUP_DIR/,
  );
  expect(await format()).toEqual({ _id: 'format', version: 1 });
});

test('a command does not migrate the embedded database of a server that is running', async () => {
  const { db, connection, format } = await releasedData();
  const DATA_DIR = newPath();
  const [lock, fresh] = [join(DATA_DIR, 'vitrine.lock'), new Date(Date.now() + 600_000)];
  await mkdir(lock, { recursive: true });
  await utimes(lock, fresh, fresh);
  const prepare = (from) => backUpBeforeMigrating(db, readConfig({ DATA_DIR }), from);
  await expect(migrate({ db, connection }, { prepare })).rejects.toThrow('An older Vitrine');
  expect(await format()).toEqual({ _id: 'format', version: 1 });
});

test('a new server waits for an older one to stop', async () => {
  const { db, uri, format } = await releasedData();
  await db.collection('servers').insertOne({ seenAt: new Date(Date.now() + 60_000) });
  const starting = server(uri);
  const waiting = expect.stringContaining('Waiting for the older Vitrine');
  await eventually(() => expect(printed).toHaveBeenCalledWith(waiting));
  expect((await format()).version).toBe(1);

  await db.collection('servers').deleteMany();
  await starting;
  expect((await format()).version).toBeGreaterThan(1);
});

test('it also waits for an older server that started during the backup', async () => {
  const { db, uri, format } = await releasedData();
  const servers = db.collection('servers');
  printed.mockClear();
  const stats = jest.spyOn(Db.prototype, 'stats').mockImplementationOnce(async () => {
    await servers.insertOne({ seenAt: new Date(Date.now() + 60_000) });
    return db.stats();
  });
  const starting = server(uri);
  const waiting = expect.stringContaining('Waiting for the older Vitrine');
  await eventually(() => expect(printed).toHaveBeenCalledWith(waiting));
  stats.mockRestore();
  expect((await format()).version).toBe(1);

  await servers.deleteMany();
  await starting;
});
