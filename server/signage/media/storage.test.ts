import { beforeAll, expect, test } from '@jest/globals';
import { ObjectId } from 'mongodb';
import sharp from 'sharp';
import { signUp } from '#server/testing/client.ts';
import { send } from '#server/testing/media.ts';
import { sharedServer } from '#server/testing/server.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { GRACE_MS } from './limits.ts';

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

test('removing an item makes room at once, but its file stays until the room is needed', async () => {
  const owner = await signUp(server.url);
  const [removed, kept] = [await addImage(owner), await addImage(owner)];
  const full = await usedBy(owner);

  await owner.remove(removed.id);
  expect(await usedBy(owner)).toBe(full / 2);
  expect(await statusOf(removed.content.imageFile)).toBe(200);

  expect((await send(owner, photo)).status).toBe(201);
  expect(await statusOf(removed.content.imageFile)).toBe(404);
  expect(await statusOf(kept.content.imageFile)).toBe(200);
  const undo = await owner.request('POST', owner.itemsPath, { content: removed.content });
  expect(undo.body.error.code).toBe('media-not-found');
});

test('the grace period runs from a file’s last use, and never for one in use', async () => {
  const owner = await signUp(server.url);
  const [removed, kept] = [await addImage(owner), await addImage(owner)];
  const abandoned = await owner.upload('plain.jpg');
  const longAgo = { usedAt: new Date(0), heldUntil: new Date(0) };
  await server.db
    .collection('media')
    .updateMany({ businessId: kept.businessId }, { $set: longAgo });
  await owner.remove(removed.id);
  const urls = [abandoned.url, removed.content.imageFile, kept.content.imageFile];

  await sweepIn(GRACE_MS - 60_000);
  expect(await Promise.all(urls.map(statusOf))).toEqual([404, 200, 200]);
  await sweepIn(GRACE_MS + 60_000);
  expect(await Promise.all(urls.map(statusOf))).toEqual([404, 404, 200]);
});

test('an item that is saved during a sweep either is refused or keeps its file', async () => {
  const owner = await signUp(server.url);
  for (let round = 0; round < 8; round += 1) {
    const { id, url } = await owner.upload('plain.jpg');
    const longAgo = { usedAt: new Date(0), heldUntil: new Date(0) };
    await server.db.collection('media').updateOne({ _id: id }, { $set: longAgo });

    const content = { type: 'image', title: 'Menu', imageFile: url };
    const [{ status }] = await Promise.all([
      owner.request('POST', owner.itemsPath, { content }),
      sweepIn(0),
    ]);
    expect(await statusOf(url)).toBe(status === 201 ? 200 : 404);
  }
});

test('chunks that a crash left behind are removed once they cannot be an upload under way', async () => {
  const chunks = server.db.collection('blobs.chunks');
  const orphan = { files_id: new ObjectId(), n: 0 };
  await chunks.insertOne({ ...orphan });
  await sweepIn(0);
  expect(await chunks.countDocuments(orphan)).toBe(1);
  await sweepIn(GRACE_MS + 60_000);
  expect(await chunks.countDocuments(orphan)).toBe(0);
});
