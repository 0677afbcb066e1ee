import { expect, test } from '@jest/globals';
import { createClient, fileForm, fixtureForm, signUp } from '../testing/client.ts';
import { eventually } from '../testing/eventually.ts';
import { addLayout } from '../testing/layouts.ts';
import { download } from '../testing/media.ts';
import { launch } from '../testing/product.ts';
import { addFeed, addScreen, addWall, showCode } from '../testing/screens.ts';
import { startServer } from '../testing/server.ts';
import { firstShop } from '../testing/shop.ts';
import { connectDisplay, connectEditor, connectScreen } from '../testing/sockets.ts';
import { addStaff } from '../testing/staff.ts';
import { backUp } from './backup.ts';
import { lastingCollections } from './collections.ts';
import { restore } from './restore.ts';
import { claimTarget } from './target.ts';
import { fixtureOf } from './testing/fixture.ts';
import { ignore, quietly, workbench } from './testing/tools.ts';
import { isHalfRestored } from './unfinished.ts';

const { newPath, database, server } = workbench();
const { archive } = fixtureOf(1);

async function indexesIn(db) {
  const names = await lastingCollections(db);
  return Promise.all(names.map(async (name) => [name, await db.collection(name).indexes()]));
}

/** Gives a business a wall with a layout, a message and a called number, and says where to read them. */
async function fillShop(owner) {
  const calls = `/api/shops/${(await firstShop(owner)).id}/calls`;
  const strip = { hasLogo: false, hasClock: true, hasDate: true };
  const layout = await addLayout(owner, [owner.feedId, { shows: 'calls' }], { strip });
  const panels = [await addScreen(owner), await addScreen(owner)];
  await addWall(owner, panels, { layoutId: layout.id, columnGapMm: 12, rotations: [0, 180] });
  await owner.ok('POST', '/api/messages', { text: 'Running late' });
  await owner.ok('POST', calls, { number: '41', room: 'Room 2', carriesOn: true });
  return { panel: panels[1], paths: ['/api/layouts', '/api/walls', '/api/messages', calls] };
}

const readAll = (member, paths) => Promise.all(paths.map((path) => member.ok('GET', path)));

const sendList = (member, step) =>
  member.ok('POST', `/api/price-list/${step}`, fileForm('Name,Till\nPie,4', 'list.csv'));

test('moves a business to a machine that was tried out first, and its screens carry on', async () => {
  const old = await server((await database()).uri);
  const owner = await signUp(old.url);
  const { content } = await owner.addVideo();
  const { token } = await addScreen(owner);
  const limits = { feedIds: [(await addFeed(owner)).id], shopIds: [] };
  const editor = await addStaff(owner, 'editor', undefined, {}, limits);
  const { id: uploadId } = await editor.ok('POST', '/api/media', await fixtureForm('plain.jpg'));
  await owner.ok('POST', '/api/invitations', { role: 'editor', limits: {} });
  const team = await owner.ok('GET', '/api/staff');
  const { panel, paths } = await fillShop(owner);
  const shown = await readAll(owner, paths);
  const preview = await sendList(owner, 'preview?columns=2:price');
  await sendList(owner, `import?columns=2:price&token=${preview.token}`);
  const saved = await owner.feed();
  const path = newPath();
  await backUp(old.db, path, quietly);
  await owner.addAnnouncement({ title: 'Too late' });
  expect((await owner.feed()).revision).toBeGreaterThan(saved.revision);
  await expect(restore(path, async () => old.db, quietly)).rejects.toThrow('is not empty');
  expect(await owner.titles()).toEqual(['Tour', 'Too late']);

  const target = await database();
  const trial = await startServer({ MONGODB_URI: target.uri });
  await showCode(trial.url);
  await expect(restore(path, target.open, quietly)).rejects.toThrow('Vitrine is running');
  await trial.close();
  expect(await isHalfRestored(target.db)).toBe(false);
  await restore(path, target.open, quietly);
  expect(await indexesIn(target.db)).toEqual(await indexesIn(old.db));

  const { url } = await server(target.uri);
  const sameBrowser = createClient(url, owner.cookie);
  expect((await sameBrowser.request('GET', '/api/feeds')).status).toBe(401);
  await sameBrowser.ok('POST', '/api/auth/login', { email: owner.email, password: owner.password });
  const viewers = [
    await connectScreen(url, token),
    await connectDisplay(url, owner.key),
    await connectEditor(sameBrowser),
  ];
  for (const { feeds } of viewers) expect(feeds[0].revision).toBe(saved.revision);
  const video = await download({ url }, content.videoFile);
  expect(video.equals(await download(old, content.videoFile))).toBe(true);

  expect(await readAll(sameBrowser, paths)).toEqual(shown);
  expect(shown).toMatchObject([[{}], [{}], [{ text: 'Running late' }], { next: '42' }]);
  const setup = (await connectScreen(url, panel.token)).setup();
  expect(setup).toMatchObject({ layout: shown[0][0], wall: { index: 1 }, rotation: 180 });

  expect((await sendList(sameBrowser, 'preview')).layout.isRemembered).toBe(true);
  expect(await sameBrowser.ok('GET', '/api/staff')).toEqual(team);
  const limited = createClient(url);
  await limited.ok('POST', '/api/auth/login', { email: editor.email, password: editor.password });
  expect(await limited.ok('GET', '/api/feeds')).toMatchObject([{ id: limits.feedIds[0] }]);
  expect((await limited.ok('GET', '/api/media')).media).toMatchObject([{ id: uploadId }]);

  await sameBrowser.ok('PATCH', `${owner.itemsPath}/${content.id}`, { content: { title: 'Back' } });
  for (const { titles } of viewers) await eventually(() => expect(titles()).toEqual(['Back']));
});

test('a restore that died halfway is neither served nor backed up, and can be run again', async () => {
  const { db, uri, open } = await database();
  let parts = 0;
  function dieHalfway() {
    parts += 1;
    if (parts === 6) throw new Error('Power cut');
  }
  const progress = (label) => (label === 'Restoring' ? dieHalfway : ignore);
  await expect(restore(archive, open, progress)).rejects.toThrow('Power cut');
  expect(await db.collection('businesses').countDocuments()).toBe(2);
  expect(await db.collection('users').countDocuments()).toBe(0);

  const run = launch({ PORT: 0, DATA_DIR: newPath(), MONGODB_URI: uri });
  expect(await run.exited).toBe(1);
  expect(run.stderr).toContain('run the restore command again');
  await expect(backUp(db, newPath(), quietly)).rejects.toThrow('has not finished');

  await restore(archive, open, quietly);
  expect(await isHalfRestored(db)).toBe(false);
  expect(await db.collection('businesses').countDocuments()).toBe(2);
  expect(await db.collection('users').countDocuments()).toBe(2);
});

test('a killed server does not hold a restore up for long, and the later of two wins', async () => {
  const { db } = await database();
  await db.collection('servers').insertOne({ seenAt: new Date(Date.now() - 21_000) });
  const [first, second] = [await claimTarget(db), await claimTarget(db)];

  await expect(first.requireHeld()).rejects.toThrow('taken over');
  await expect(first.lift()).rejects.toThrow('taken over');
  expect(await isHalfRestored(db)).toBe(true);
  await second.lift();
  expect(await isHalfRestored(db)).toBe(false);
});

test('another program’s sessions are not taken for those of an unused Vitrine', async () => {
  const { db, open } = await database();
  await db.collection('sessions').insertOne({ theirs: true });
  await expect(restore(archive, open, quietly)).rejects.toThrow('not empty (it has sessions)');
  expect(await db.collection('sessions').countDocuments()).toBe(1);
});
