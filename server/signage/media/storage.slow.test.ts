import { beforeAll, expect, test } from '@jest/globals';
import { ObjectId } from 'mongodb';
import sharp from 'sharp';
import { signUp } from '#server/testing/client.ts';
import { download, fixture, send } from '#server/testing/media.ts';
import { sharedServer } from '#server/testing/server.ts';
import { beginUpload, pieceAt } from '#server/testing/tus.ts';
import { MAX_FILES } from '#shared/media/library.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { FAILURE_KEPT_MS, HALF_WRITTEN_MS } from './limits.ts';

const server = sharedServer({ STORAGE_QUOTA_MB: '1' });

/** Two fit in the quota, and three do not. */
let photo;
beforeAll(async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const create = { width: 480, height: 400, channels: 3, background: 'black', noise } as const;
  photo = await sharp({ create }).png().toBuffer();
});

const statusOf = async (url) => (await fetch(server.url + url)).status;
const usedBy = async (owner) => (await owner.ok('GET', '/api/storage')).usedBytes;
const records = () => server.db.collection('media');
const sweepIn = (ms) => server.services.media.sweep(Date.now() + ms);

async function addImage(owner) {
  const content = { type: 'image', title: 'Menu', imageFile: (await send(owner, photo)).body.url };
  return (await owner.ok('POST', owner.itemsPath, { content })).items.at(-1);
}

test('simultaneous uploads fill the quota and do not overrun it', async () => {
  const owner = await signUp(server.url);
  const replies = await Promise.all([1, 2, 3, 4, 5].map(() => send(owner, photo)));
  expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([
    201, 201, 409, 409, 409,
  ]);
  expect(replies.find(({ status }) => status === 409).body.error.message).toMatch(/your 1 MB/);

  const { usedBytes, quotaBytes } = await owner.ok('GET', '/api/storage');
  const [stored] = await server.db
    .collection('blobs.files')
    .aggregate([{ $group: { _id: null, bytes: { $sum: '$length' } } }])
    .toArray();
  expect([usedBytes, quotaBytes]).toEqual([stored.bytes, MEGABYTE]);
});

test('nothing gives way to a new upload: only removing a file makes room', async () => {
  const owner = await signUp(server.url);
  const [removed, unused] = [await addImage(owner), (await send(owner, photo)).body];
  const full = await usedBy(owner);
  await owner.remove(removed.id);
  await sweepIn(365 * FAILURE_KEPT_MS);
  expect(await download(server, unused.url)).not.toHaveLength(0);

  expect(await usedBy(owner)).toBe(full);
  expect((await send(owner, photo)).body.error).toMatchObject({
    code: 'storage-full',
    message: expect.stringContaining('in the library'),
  });
  await owner.ok('POST', owner.itemsPath, { content: removed.content });

  await owner.ok('DELETE', `/api/media/${unused.id}`);
  expect([await statusOf(unused.url), await usedBy(owner)]).toEqual([404, full / 2]);
  expect((await send(owner, photo)).status).toBe(201);
});

test('a picture that comes in pieces is held to the room that it takes once stored', async () => {
  const owner = await signUp(server.url);
  const padded = Buffer.concat([await fixture('plain.jpg'), Buffer.alloc(2 * MEGABYTE)]);
  const begun = await beginUpload(owner, padded.length, '?purpose=background');
  const path = begun.headers.get('location');
  await owner.request('PATCH', path, padded, pieceAt(0));
  expect(await owner.ok('POST', `${path}/finish`)).toMatchObject({ status: 'ready' });
});

test('a program that replaces its picture and removes the last one never runs out of room', async () => {
  const owner = await signUp(server.url);
  let item = await addImage(owner);
  for (let round = 0; round < 3; round += 1) {
    const former = item.content.imageFile;
    const content = { ...item.content, imageFile: (await send(owner, photo)).body.url };
    expect((await owner.request('DELETE', `/api${former}`)).body.error.code).toBe('in-use');
    [item] = (await owner.ok('PATCH', `${owner.itemsPath}/${item.id}`, { content })).items;
    await owner.ok('DELETE', `/api${former}`);
  }
  expect((await owner.ok('GET', '/api/media')).total).toBe(1);
});

test('the number of files is bounded, and so many can be searched', async () => {
  const owner = await signUp(server.url);
  const { id } = await owner.upload('plain.jpg');
  const record = await records().findOne({ _id: id });
  await records().insertMany(
    Array.from({ length: MAX_FILES - 1 }, (_, n) => {
      return { ...record, _id: `${id}-${n}`, fileName: `Café ${n}.jpg`, files: [] };
    }),
  );
  expect((await send(owner, photo)).body.error.message).toMatch(/holds 10,000 files/);
  expect(await owner.ok('GET', '/api/media?search=cafe+999')).toMatchObject({ total: 18 });
  await records().deleteMany({ businessId: record.businessId });
});

test('the sweep clears half-written uploads, and failures that no item shows', async () => {
  const owner = await signUp(server.url);
  const shown = (await owner.addAnnouncement()).content.backgroundImage.split('/').at(-1);
  const [failed, crashed] = [await owner.upload('plain.jpg'), await owner.upload('plain.jpg')];
  const ids = [shown, failed.id, crashed.id];
  await records().updateMany({ _id: { $in: [shown, failed.id] } }, { $set: { status: 'failed' } });
  await records().updateOne({ _id: crashed.id }, { $set: { isHidden: true } });
  async function leftAfter(ms) {
    await sweepIn(ms);
    return Promise.all(ids.map((_id) => records().countDocuments({ _id })));
  }

  expect(await leftAfter(0)).toEqual([1, 1, 1]);
  expect(await leftAfter(HALF_WRITTEN_MS + 60_000)).toEqual([1, 1, 0]);
  expect(await leftAfter(FAILURE_KEPT_MS + 60_000)).toEqual([1, 0, 0]);
});

test('chunks that a crash left behind are removed once they cannot be an upload under way', async () => {
  const chunks = server.db.collection('blobs.chunks');
  const orphan = { files_id: new ObjectId(), n: 0 };
  await chunks.insertOne({ ...orphan });
  await sweepIn(0);
  expect(await chunks.countDocuments(orphan)).toBe(1);
  await sweepIn(HALF_WRITTEN_MS + 60_000);
  expect(await chunks.countDocuments(orphan)).toBe(0);
});
