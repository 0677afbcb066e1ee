import { once } from 'node:events';
import { copyFile, readdir, readFile } from 'node:fs/promises';
import { request as httpRequest } from 'node:http';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import sharp from 'sharp';
import {
  createClient,
  fileForm,
  fixtureForm,
  fixturePath,
  signUp,
} from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { fixture, send } from '#server/testing/media.ts';
import { sharedServer } from '#server/testing/server.ts';
import { MEGABYTE } from '#shared/media/rules.ts';

const server = sharedServer();
let owner;

beforeAll(async () => {
  owner = await signUp(server.url);
});

const scratchFiles = () => readdir(join(server.config.DATA_DIR, 'scratch'), { recursive: true });
const storedChunks = () => server.db.collection('blobs.chunks').countDocuments();

/** Sends the start of a form and leaves the request open. */
function beginUpload(headers, query = '') {
  const request = httpRequest(`${server.url}/api/media${query}`, {
    method: 'POST',
    headers: {
      cookie: owner.cookie,
      'content-type': 'multipart/form-data; boundary=b',
      ...headers,
    },
  });
  request.on('error', () => {});
  request.write(
    '--b\r\nContent-Disposition: form-data; name="file"; filename="a.mp4"\r\n\r\nstart',
  );
  return request;
}

test('goes by a file’s content, and keeps its name intact', async () => {
  const name = 'Menü 寿司 #1 (50% off) & more?.mp4';
  const form = fileForm(await readFile(fixturePath('plain.jpg')), name, 'video/mp4');
  const media = await owner.ok('POST', '/api/media', form);

  expect(media).toMatchObject({ status: 'ready', kind: 'image', fileName: name });
  expect(await owner.ok('GET', `/api/media/${media.id}`)).toEqual(media);
  expect((await fetch(server.url + media.url)).headers.get('content-type')).toBe('image/jpeg');
});

test('never serves a photo’s location, or an SVG as such', async () => {
  const stored = async (name) => {
    const response = await fetch(server.url + (await owner.upload(name)).url);
    return sharp(Buffer.from(await response.arrayBuffer())).metadata();
  };
  expect((await sharp(fixturePath('exif3-gps.jpg')).metadata()).exif).toBeDefined();
  expect((await stored('exif3-gps.jpg')).exif).toBeUndefined();
  expect((await stored('logo.svg')).format).toBe('webp');
});

test.each([
  ['zero-bytes.jpg', '', /empty/],
  ['truncated.jpg', '', /damaged/],
  ['text-named.mp4', '', /not a picture or a video/],
  ['audio-only.ogg', '', /sound only/],
  ['truncated-no-moov.mp4', '', /cut short/],
  ['plain.jpg', '?purpose=video', /^Please select a valid video file \(MP4, WebM, or OGG\)$/],
  ['vp9.webm', '?purpose=thumbnail', /^Please select a valid image file for thumbnail$/],
])('refuses %s%s with the cause, and keeps nothing', async (name, query, message) => {
  const before = await storedChunks();
  const { status, body } = await owner.request(
    'POST',
    `/api/media${query}`,
    await fixtureForm(name),
  );
  expect([status, body.error.message]).toEqual([415, expect.stringMatching(message)]);
  expect(await storedChunks()).toBe(before);
  expect(await scratchFiles()).toEqual([]);
});

test('takes a thumbnail of just under 5 MB, and not one of 5 MB', async () => {
  const photo = await readFile(fixturePath('plain.jpg'));
  const send = (size) =>
    owner.request(
      'POST',
      '/api/media?purpose=thumbnail',
      fileForm(Buffer.concat([photo], size), 'a.jpg'),
    );

  expect((await send(5 * MEGABYTE - 1)).status).toBe(201);
  expect((await send(5 * MEGABYTE)).body.error.message).toBe(
    'Thumbnail file size must be less than 5MB',
  );
});

test('refuses an oversized video before it has been sent', async () => {
  const request = beginUpload({ 'content-length': 101 * MEGABYTE });
  const [response] = await once(request, 'response');
  const { error } = JSON.parse((await response.toArray()).join(''));
  request.destroy();
  expect([response.statusCode, error.message]).toEqual([
    413,
    'Video file size must be less than 100MB',
  ]);
});

test('stops an oversized file that did not declare its length', async () => {
  const request = beginUpload({}, '?purpose=thumbnail');
  request.write(Buffer.alloc(6 * MEGABYTE));
  request.end('\r\n--b--\r\n');
  const [response] = await once(request, 'response');
  response.resume();
  expect(response.statusCode).toBe(413);
});

test('writes a file out as it arrives, and keeps nothing of a cancelled one', async () => {
  const request = beginUpload({ 'content-length': 50 * MEGABYTE });
  request.write(Buffer.alloc(MEGABYTE));
  await eventually(async () => {
    const [, file] = await scratchFiles();
    const written = await readFile(join(server.config.DATA_DIR, 'scratch', file));
    expect(written.length).toBeGreaterThan(MEGABYTE / 2);
  });

  request.destroy();
  await eventually(async () => expect(await scratchFiles()).toEqual([]));
});

test('trickling uploads fill their own business’s share of the disk, and no other’s', async () => {
  const trickle = () => beginUpload({ 'content-length': 99 * MEGABYTE });
  const requests = Array.from({ length: 11 }, trickle);
  const [response] = await Promise.race(requests.map((request) => once(request, 'response')));
  const { error } = JSON.parse((await response.toArray()).join(''));
  expect([response.statusCode, error.message]).toEqual([429, expect.stringMatching(/your files/)]);
  expect((await (await signUp(server.url)).upload('plain.jpg')).status).toBe('ready');

  for (const request of requests) request.destroy();
  await eventually(async () => expect(await scratchFiles()).toEqual([]));
});

test.each(['plain.jpg', 'vp9.webm'])(
  '%s need not wait for another business’s pile',
  async (name) => {
    const finished = [];
    // Straight to the service, so that the order of arrival is certain.
    const add = (businessId) =>
      server.services.scratch.withFolder(async (folder) => {
        const path = join(folder, name);
        await copyFile(fixturePath(name), path);
        await server.services.media.add(businessId, { path, fileName: name });
        finished.push(businessId);
      });
    const pile = Array.from({ length: name === 'plain.jpg' ? 20 : 6 }, () => add('busy'));
    await Promise.race(pile);
    await Promise.all([...pile, add('quiet')]);
    expect(finished.slice(-2)).toEqual(['busy', 'busy']);
  },
);

test('a resent upload is stored once, and another file never takes its address', async () => {
  const sender = await signUp(server.url);
  const send = async (name, from = sender) =>
    (
      await from.request('POST', '/api/media', await fixtureForm(name), {
        'Idempotency-Key': 'one',
      })
    ).body;
  const copies = await Promise.all([send('plain.jpg'), send('plain.jpg')]);
  const before = await storedChunks();
  expect([...copies, await send('plain.jpg')]).toEqual([copies[0], copies[0], copies[0]]);
  expect(await storedChunks()).toBe(before);

  const others = [await send('still.webp'), await send('plain.jpg', owner)];
  // As a crash in mid-write leaves it.
  await server.db
    .collection('media')
    .updateOne({ _id: copies[0].id }, { $set: { isHidden: true } });
  others.push(await send('plain.jpg'));
  for (const { id, status } of others)
    expect([id === copies[0].id, status]).toEqual([false, 'ready']);
});

test('says how to send a file when the form is wrong', async () => {
  const wrongField = new FormData();
  wrongField.set('upload', new Blob(['x']), 'a.jpg');
  const brokenForm = ['--b\r\nbroken', { 'content-type': 'multipart/form-data; boundary=b' }];

  for (const [body, headers] of [[wrongField], [{}], brokenForm]) {
    const reply = await owner.request('POST', '/api/media', body, headers);
    expect([reply.status, reply.body.error.message]).toEqual([
      400,
      expect.stringContaining('"file"'),
    ]);
  }
});

test('takes no upload from a visitor', async () => {
  const reply = await createClient(server.url).request(
    'POST',
    '/api/media',
    await fixtureForm('plain.jpg'),
  );
  expect([reply.status, reply.body.error.message]).toEqual([401, 'User not authenticated']);
});

test('subtitles are stored as plain WebVTT, fit only their own field, and name their faults', async () => {
  const owner = await signUp(server.url);
  const srt = '1\r\n00:00:00,500 --> 00:00:01,000\r\n<i>Fish</i> & <chips>\r\n';
  const subtitles = (await send(owner, srt)).body;
  expect(subtitles).toMatchObject({ kind: 'subtitles', status: 'ready' });
  const served = await fetch(server.url + subtitles.url);
  expect([served.headers.get('Content-Type'), await served.text()]).toEqual([
    'text/vtt; charset=utf-8',
    'WEBVTT\n\n00:00:00.500 --> 00:00:01.000\nFish &amp; &lt;chips&gt;\n',
  ]);

  const { id, content } = await owner.addVideo(undefined, { subtitles: subtitles.url });
  await expect(owner.edit(id, { content: { subtitles: content.videoFile } })).rejects.toThrow(
    /type video, not subtitles/,
  );
  const removal = await owner.request('DELETE', `/api${subtitles.url}`);
  expect(removal.body.error.code).toBe('in-use');

  const stored = await owner.ok('GET', '/api/storage');
  for (const [file, message] of [
    [srt.replace('01,000', '0l,000'), /times on line 2/],
    [await fixture('plain.jpg'), /SRT or VTT/],
    [srt.padEnd(1024 * 1024 + 1), /1 MB or less/],
  ]) {
    const form = fileForm(file, 'film.srt');
    const { body } = await owner.request('POST', '/api/media?purpose=subtitles', form);
    expect(body.error.message).toMatch(message);
  }
  expect(await owner.ok('GET', '/api/storage')).toEqual(stored);
});
