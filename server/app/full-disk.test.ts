import { existsSync } from 'node:fs';
import { readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createDisk, freeMegabytes } from '#server/platform/runtime/disk.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { createClient, fixtureForm, newAccount, signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { download, film, send, settled } from '#server/testing/media.ts';
import { launch } from '#server/testing/product.ts';
import { addScreen } from '#server/testing/screens.ts';
import { startServer } from '#server/testing/server.ts';
import { addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';
import { MEGABYTE } from '#shared/media/rules.ts';

let roomy, full, owner, item, screen;

// No disk has this much free, so to one of the two servers it is full.
beforeAll(async () => {
  roomy = await startServer({}, { isConverting: false });
  owner = await signUp(roomy.url);
  [item, screen] = [await owner.addAnnouncement({ title: 'Kept' }), await addScreen(owner)];
  const { MONGODB_URI } = roomy.config;
  full = await startServer({ MONGODB_URI, DISK_RESERVE_MB: '1000000000' });
});
afterAll(() => Promise.all([roomy.close(), full.close()]));

test('new data is refused with the reason, over HTTP and sockets', async () => {
  const client = createClient(full.url, owner.cookie);
  for (const [path, body] of [
    ['/api/auth/signup', newAccount()],
    ['/api/media', await fixtureForm('plain.jpg')],
    [owner.itemsPath, { content: item.content }],
  ]) {
    const reply = await client.request('POST', path, body);
    expect([reply.status, reply.body.error.code]).toEqual([507, 'disk-full']);
  }

  const edit = { kind: 'edit', itemId: item.id, changes: { content: { title: 'Changed' } } };
  const editor = await connectEditor(client);
  expect((await editor.apply(owner.feedId, edit)).error.message).toMatch(/disk is full/);

  const { socket } = await connectScreen(full.url, screen.token);
  const batch = { id: 'batch', start: Date.now() - 2000, ms: 1000, items: [], plays: [] };
  expect((await socket.emitWithAck('log-plays', batch)).error.code).toBe('disk-full');
  expect(await owner.titles()).toEqual(['Kept']);
});

test('screens play on, and people can sign in and delete', async () => {
  const spare = await owner.addAnnouncement({ title: 'Spare' });
  const display = await connectDisplay(full.url, owner.key);
  expect(await download(full, item.content.backgroundImage)).not.toHaveLength(0);

  const client = createClient(full.url);
  await client.ok('GET', '/healthz');
  await client.ok('POST', '/api/auth/login', { email: owner.email, password: owner.password });
  await client.ok('DELETE', `${owner.itemsPath}/${spare.id}`);
  await eventually(() => expect(display.titles()).toEqual(['Kept']));
});

test('a product can be marked sold out, but not repriced', async () => {
  const [{ id }, shop] = [await addProduct(owner), await firstShop(owner)];
  const client = createClient(full.url, owner.cookie);
  await client.ok('POST', `/api/products/${id}/sold-out`, { soldOut: true });
  await markSoldOut(client, shop.id, id, false);
  expect((await client.request('PATCH', `/api/products/${id}`, { priceCents: 1 })).status).toBe(
    507,
  );
  expect(await owner.ok('GET', '/api/products')).toMatchObject([
    { soldOut: true, overrides: [{ soldOut: false }] },
  ]);
});

test('a video waits for room, and is not given up', async () => {
  const media = roomy.db.collection('media');
  const { operationTime } = await roomy.db.command({ ping: 1 });
  const { body: video } = await send(owner, await film('-t 0.5 -c:v mpeg4 -an -f mp4'));
  // Until the full server has taken the job and let go of it.
  for await (const change of media.watch([], { startAtOperationTime: operationTime })) {
    if (change.updateDescription?.removedFields.length > 0) break;
  }
  expect(await media.findOne({ _id: video.id })).toMatchObject({ status: 'processing' });

  const stopConverting = roomy.services.media.startConverting();
  expect((await settled(owner, video).finally(stopConverting)).status).toBe('ready');
});

test('files that fit one at a time are not taken in together', async () => {
  const disk = createDisk(roomy.config, createLog('silent'));
  const third = (freeMegabytes(roomy.config.DATA_DIR) / 3) * MEGABYTE;
  const takeIn = (task = async () => 'stored') => disk.withRoom(third, task);

  await expect(takeIn(() => takeIn())).rejects.toMatchObject({ code: 'disk-full' });
  expect(await takeIn()).toBe('stored');
});

test('on a small disk, a business’s uploads leave room for another’s', async () => {
  const DISK_RESERVE_MB = Math.round(freeMegabytes(roomy.config.DATA_DIR)) - 1400;
  const disk = createDisk({ ...roomy.config, DISK_RESERVE_MB }, createLog('silent'));
  const upload = (businessId, task = async () => 'stored') =>
    disk.withShare(businessId, 250 * MEGABYTE, task);

  await upload('busy', async () => {
    await expect(upload('busy')).rejects.toMatchObject({ code: 'too-many-requests' });
    expect(await upload('quiet')).toBe('stored');
  });
  expect(await upload('busy')).toBe('stored');
});

// Linux answers each write to this device as it does on a full disk.
const FULL_DEVICE = '/dev/full';

(existsSync(FULL_DEVICE) ? describe : describe.skip)('when a write does fail', () => {
  test('a scratch task is refused, and leaves nothing', async () => {
    const task = roomy.services.scratch.withFolder(() => writeFile(FULL_DEVICE, 'upload'));
    await expect(task).rejects.toMatchObject({ code: 'disk-full' });
    expect(await readdir(join(roomy.config.DATA_DIR, 'scratch'))).toEqual([]);
  });

  test('a start ends with one line that says so', async () => {
    const { DATA_DIR } = full.config;
    const firstWrite = join(DATA_DIR, 'mongodb.key.new');
    await symlink(FULL_DEVICE, firstWrite);
    const run = launch({ PORT: '0', DATA_DIR });
    expect(await run.exited.finally(() => rm(firstWrite))).toBe(1);
    expect(run.stderr).toMatch(/^The disk that holds .* is full\. Free at least 256 MB.*\n$/);
  });
});
