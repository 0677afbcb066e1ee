import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { CHUNK_BYTES, createBlobs } from '#server/platform/db/blobs.ts';
import { fileForm, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { film } from '#server/testing/media.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { CAN_WAIT_HEADER } from '#shared/protocol/can-wait.ts';
import { TURNS_PER_BUSINESS } from './limits.ts';

const server = sharedServer();
let url, video;

beforeAll(async () => {
  // Noise does not compress, so this spans several GridFS chunks.
  const noise = await film('-vf noise=alls=100:allf=t -c:v libx264 -crf 1 -f mp4');
  const owner = await signUp(server.url);
  url = server.url + (await owner.ok('POST', '/api/media', fileForm(noise, 'tour.mp4'))).url;
  video = (await download()).bytes;
});

async function download(headers = {}, method = 'GET') {
  const response = await fetch(url, { headers, method });
  const bytes = Buffer.from(await response.arrayBuffer());
  return { status: response.status, headers: Object.fromEntries(response.headers), bytes };
}

test('serves the whole file to anyone with its address, to be cached for good', async () => {
  const { status, headers, bytes } = await download();
  expect(status).toBe(200);
  expect(bytes.length).toBeGreaterThan(700_000);
  expect(headers['content-length']).toBe(String(bytes.length));
  expect(headers).toMatchObject({
    'content-type': 'video/mp4',
    'accept-ranges': 'bytes',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test.each([
  ['0-0', 0, 1],
  ['100-199', 100, 200],
  ['261119-261120', 261_119, 261_121],
  ['0-261119', 0, 261_120],
  ['522240-', 522_240, undefined],
  ['-500', -500, undefined],
  ['700000-9999999', 700_000, undefined],
])('serves the range %s', async (range, start, end) => {
  const { status, headers, bytes } = await download({ range: `bytes=${range}` });
  const first = start < 0 ? video.length + start : start;
  expect(status).toBe(206);
  expect(bytes.equals(video.subarray(start, end))).toBe(true);
  expect(headers['content-range']).toBe(
    `bytes ${first}-${(end ?? video.length) - 1}/${video.length}`,
  );
});

test('downloads that overlap or are abandoned do not disturb each other', async () => {
  const abandon = async () => (await fetch(url)).body!.cancel();
  const [, ...whole] = await Promise.all([abandon(), download(), download(), download()]);
  expect(whole.map(({ bytes }) => bytes.equals(video))).toEqual([true, true, true]);
});

// More than a socket holds, so that the server has to wait with a chunk half sent.
const large = randomBytes(24 * MEGABYTE);
const isWhole = async (response) => large.equals(Buffer.from(await response.arrayBuffer()));

/** A new business, whose only upload has those bytes. */
async function storeLarge() {
  const owner = await signUp(server.url);
  const { id, url: path } = await owner.upload('plain.jpg');
  const blobs = createBlobs(server.db);
  const blobId = blobs.newId();
  await server.services.scratch.withFolder(async (folder) => {
    await writeFile(join(folder, 'large'), large);
    await blobs.saveFile(blobId, join(folder, 'large'));
  });
  const files = [{ role: 'main', blobId, bytes: large.length, contentType: 'video/mp4' }];
  await server.db.collection('media').updateOne({ _id: id }, { $set: { files } });
  const begin = (headers = {}, from = server) => fetch(from.url + path, { headers });
  return { owner, id, begin };
}

test('a reader that pauses gets the right bytes', async () => {
  const { begin } = await storeLarge();
  const [paused, leaving] = await Promise.all([begin(), begin()]);
  expect(await isWhole(await begin())).toBe(true);
  await leaving.body!.cancel();
  expect(await isWhole(paused)).toBe(true);
});

const REMOVALS = {
  file: (owner, id) => owner.ok('DELETE', `/api/media/${id}`),
  business: (owner) =>
    owner.ok('DELETE', '/api/business', {
      businessName: owner.businessName,
      password: owner.password,
    }),
};

test.each(['file', 'business'])('a deleted %s leaves another server’s copy', async (kind) => {
  const other = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  try {
    const { owner, id, begin } = await storeLarge();
    const opened = await other.services.media.open(id, 'main');
    const tooLate = await begin({}, other);
    expect(await isWhole(await begin({}, other))).toBe(true);

    await REMOVALS[kind](owner, id);
    expect((await begin({}, other)).status).toBe(404);
    const readPastTheCheck = () => opened.send({ start: 0, end: 0 }, async () => undefined);
    await eventually(() => expect(readPastTheCheck()).rejects.toThrow('no chunk'));
    await expect(tooLate.arrayBuffer()).rejects.toThrow('terminated');
    expect((await download()).bytes.equals(video)).toBe(true);
  } finally {
    await other.close();
  }
});

test('screens that can wait take turns, and share one read of the database', async () => {
  const { begin } = await storeLarge();
  await server.db.command({ profile: 2 });
  const canWait = { [CAN_WAIT_HEADER]: '1' };
  const running = await Promise.all(
    Array.from({ length: TURNS_PER_BUSINESS }, () => begin(canWait)),
  );
  expect(running.every(({ ok }) => ok)).toBe(true);

  const { status, headers } = await begin(canWait);
  expect([status, headers.get('retry-after'), headers.get('cache-control')]).toEqual([
    429,
    '2',
    'no-store',
  ]);
  expect(await isWhole(await begin())).toBe(true);
  await running.pop()!.body!.cancel();
  await eventually(async () => expect(await isWhole(await begin(canWait))).toBe(true));
  await Promise.all(running.map(({ body }) => body!.cancel()));

  await server.db.command({ profile: 0 });
  const ofChunks = { 'command.find': 'blobs.chunks' };
  expect(await server.db.collection('system.profile').countDocuments(ofChunks)).toBe(
    Math.ceil(large.length / CHUNK_BYTES),
  );
});

test('refuses a range past the end, and ignores one that is malformed', async () => {
  const past = await download({ range: `bytes=${video.length}-` });
  expect([past.status, past.headers['content-range']]).toEqual([416, `bytes */${video.length}`]);
  expect((await download({ range: 'nonsense' })).status).toBe(200);
});

test('answers HEAD and a matching ETag without the file', async () => {
  const { headers } = await download({}, 'HEAD');
  expect(headers['content-length']).toBe(String(video.length));
  const again = await download({ 'if-none-match': headers.etag, 'cache-control': 'max-age=0' });
  expect(again.status).toBe(304);
});

test('a display that keeps its own copy can ask for none to be cached', async () => {
  const { headers } = await download({ 'cache-control': 'no-store' }, 'HEAD');
  expect(headers['cache-control']).toBe('no-store');
});
