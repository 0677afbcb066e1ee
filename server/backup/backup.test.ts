import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Double, Long } from 'mongodb';
import { createBlobs } from '#server/platform/db/blobs.ts';
import { migrate } from '#server/migrations/migrate.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { backUp } from './backup.ts';
import { dump } from './dump.ts';
import { collectionOfPart, PART_BYTES } from './format.ts';
import { createProgress } from './progress.ts';
import { restore } from './restore.ts';
import { ignore, quietly, workbench } from './testing/tools.ts';
import { writeArchive, writeNewFile } from './write-archive.ts';

const { newPath, database } = workbench();

async function usedDatabase() {
  const used = await database();
  await migrate(used, { prepare: async () => undefined });
  return used.db;
}

async function restored(path) {
  const { db, open } = await database();
  await restore(path, open, quietly);
  return db;
}

async function newFolder() {
  const folder = newPath();
  await mkdir(folder);
  return folder;
}

test('takes collections that it has never heard of, exactly, and leaves transient ones', async () => {
  const db = await usedDatabase();
  const order = { _id: new Long(7), total: new Double(12), at: new Date(), note: 'Menü 寿司' };
  await db.collection('orders/2030').insertOne(order);
  const recent = { unique: true, partialFilterExpression: { at: { $gt: new Date(1000) } } };
  await db.collection('orders/2030').createIndex({ total: -1, at: 1 }, recent);
  await db.collection('empty').createIndex({ until: 1 }, { expireAfterSeconds: 60 });
  await db.collection('leases').insertOne({});

  const path = newPath();
  await backUp(db, path, quietly);
  const copy = await restored(path);

  const stored = async (from) => [
    await from.collection('orders/2030').findOne({}, { promoteValues: false }),
    await from.collection('orders/2030').indexes(),
    await from.collection('empty').indexes(),
  ];
  expect(await stored(copy)).toEqual(await stored(db));
  expect(await copy.collection('leases').countDocuments()).toBe(0);
});

test('holds one instant, with every file of it whole, whatever changes meanwhile', async () => {
  const db = await usedDatabase();
  const blobs = createBlobs(db);
  async function upload(size) {
    const [id, bytes, source] = [blobs.newId(), randomBytes(size), newPath()];
    await writeFile(source, bytes);
    await blobs.saveFile(id, source);
    await db.collection('uploads').insertOne({ id });
    return { id, bytes };
  }
  async function sweep({ id }) {
    await db.collection('uploads').deleteOne({ id });
    await blobs.remove(id);
  }
  await db.collection('accounts').insertOne({});
  const [kept, sweptEarly, sweptLate] = [
    await upload(PART_BYTES),
    await upload(9),
    await upload(9),
  ];
  let addedEarly;

  const edits = {
    // Files are being copied, and the snapshot is yet to be taken.
    async 'blobs.chunks'() {
      await sweep(sweptEarly);
      addedEarly = await upload(MEGABYTE);
    },
    // The snapshot has been taken, and neither the new file nor the uploads have been read.
    async accounts() {
      await Promise.all([sweep(sweptLate), sweep(addedEarly), upload(9)]);
    },
  };
  async function* interrupted() {
    for await (const entry of dump(db)) {
      yield entry;
      await edits[collectionOfPart(entry.name)]?.();
      delete edits[collectionOfPart(entry.name)];
    }
  }
  const path = newPath();
  await writeArchive(path, interrupted(), ignore);
  expect(edits).toEqual({});

  const copy = await restored(path);
  const expected = [kept, sweptLate, addedEarly];
  expect(await copy.collection('uploads').distinct('id')).toEqual(expected.map(({ id }) => id));
  expect(await copy.collection('blobs.files').countDocuments()).toBe(3);
  for (const { id, bytes } of expected) {
    const restored = newPath();
    await createBlobs(copy).copyToFile(id, restored);
    const read = await readFile(restored);
    expect(read.equals(bytes)).toBe(true);
  }
});

test('leaves no file when it is stopped, or pointed at the wrong database', async () => {
  const folder = await newFolder();
  const path = join(folder, 'backup');
  const stopping = new AbortController();
  const progress = createProgress(() => stopping.abort(new Error('Ctrl-C')), stopping.signal);

  await expect(backUp(await usedDatabase(), path, progress)).rejects.toThrow('Ctrl-C');
  await expect(backUp((await database()).db, path, quietly)).rejects.toThrow('has not run on');
  expect(await readdir(folder)).toEqual([]);
});

test('never replaces a file, even one that appears while it is writing', async () => {
  const folder = await newFolder();
  const path = join(folder, 'backup');
  async function* content() {
    yield Buffer.from('new');
    await writeFile(path, 'precious', { flag: 'wx' });
  }

  await expect(writeNewFile(path, content())).rejects.toThrow('already exists');
  await expect(writeNewFile(path, content())).rejects.toThrow('Choose another name');
  expect(await readFile(path, 'utf8')).toBe('precious');
  expect(await readdir(folder)).toEqual(['backup']);
});

test('prints its progress in steps', () => {
  const lines = [];
  const progress = createProgress((line) => lines.push(line), new AbortController().signal);
  const advance = progress('Backing up', 1000 * MEGABYTE);
  for (let count = 0; count < 110; count += 1) advance(MEGABYTE);
  expect(lines).toEqual(['Backing up...', '  5% (50 MB)', '  10% (100 MB)']);
});
