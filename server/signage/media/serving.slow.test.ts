import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { createBlobs } from '#server/platform/db/blobs.ts';
import { fileForm, signUp } from '#server/testing/client.ts';
import { film } from '#server/testing/media.ts';
import { sharedServer } from '#server/testing/server.ts';
import { MEGABYTE } from '#shared/media/rules.ts';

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

test('a reader that pauses gets the right bytes, or an error if the file is deleted', async () => {
  // More than a socket holds, so that the server has to wait with a chunk half sent.
  const bytes = randomBytes(24 * MEGABYTE);
  const blobs = createBlobs(server.db);
  const blobId = blobs.newId();
  await server.services.scratch.withFolder(async (folder) => {
    await writeFile(join(folder, 'large'), bytes);
    await blobs.saveFile(blobId, join(folder, 'large'));
  });
  const records = server.db.collection('media');
  const files = [{ role: 'main', blobId, bytes: bytes.length, contentType: 'video/mp4' }];
  await records.insertOne({ ...(await records.findOne()), _id: 'large', files });
  const begin = () => fetch(`${server.url}/media/large`);
  const isWhole = async (response) => bytes.equals(Buffer.from(await response.arrayBuffer()));

  const [paused, tooLate, leaving] = await Promise.all([begin(), begin(), begin()]);
  expect(await isWhole(await begin())).toBe(true);
  await leaving.body!.cancel();
  expect(await isWhole(paused)).toBe(true);

  await blobs.remove(blobId);
  await expect(tooLate.arrayBuffer()).rejects.toThrow('terminated');
  expect((await download()).bytes.equals(video)).toBe(true);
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
