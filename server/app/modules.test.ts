import { readdir, readFile } from 'node:fs/promises';
import { beforeAll, expect, test } from '@jest/globals';
import { connectDatabase } from '#server/platform/db/database.ts';
import { fileForm, signUp } from '#server/testing/client.ts';
import { buildWorld } from '#server/testing/permissions/world.ts';
import { addScreen } from '#server/testing/screens.ts';
import { newDatabaseUri, sharedServer } from '#server/testing/server.ts';
import { sharedPublisher } from '#server/testing/sources.ts';
import { createServices } from './modules.ts';

const server = sharedServer({ FETCH_ALLOW: '127.0.0.1' });
const publisher = sharedPublisher();
const declared = () =>
  server.services.modules.flatMap(({ collections }) => Object.entries(collections));

let world;
beforeAll(async () => {
  world = await buildWorld(server, publisher);
  for (const kind of ['itemId', 'takeoverId', 'messageId', 'orderId', 'invitationId'])
    await world.ids[kind]();
  const owner = await signUp(server.url);
  const list = (step, query = '') =>
    owner.ok(
      'POST',
      `/api/price-list/${step}?columns=1:name,2:price${query}`,
      fileForm('Pie,4', 'a.csv'),
    );
  await list('import', `&token=${(await list('preview')).token}`);
});

/** A collection with neither a model nor an index is not in the database until its first write. */
async function collectionsInSource() {
  const names = [];
  for (const path of await readdir('server', { recursive: true })) {
    if (!path.endsWith('.ts') || /\.test\.ts$|\b(testing|embedded)\b/.test(path)) continue;
    const source = await readFile(`server/${path}`, 'utf8');
    const found = source.matchAll(/(?:\.collection(?:<.*>)?\(|_COLLECTION = )'([\w.]+)'/g);
    names.push(...[...found].map(([, name]) => name));
  }
  return names;
}

test('every collection is declared by one module, which says whether it is erased', async () => {
  const stored = (await server.db.listCollections().toArray()).map(({ name }) => name);
  const inUse = new Set([...stored, ...(await collectionsInSource())]);
  const names = declared().map(([name]) => name);
  expect(names.toSorted()).toEqual([...inUse].toSorted());
});

test('a module that keeps a business’s data says what of it an owner downloads', () => {
  const silent = server.services.modules.filter(
    ({ collections, downloads }) => Object.values(collections).includes('erased') && !downloads,
  );
  expect(silent.map(({ collections }) => collections)).toEqual([]);
});

test('making the services, as the operator’s commands do, leaves the cookie secret to a restore', async () => {
  const { config, log, ffmpeg, addresses } = server.services;
  const database = await connectDatabase(newDatabaseUri());
  try {
    await createServices({ config, log, ffmpeg, addresses, database });
    expect(await database.db.collection('secrets').countDocuments()).toBe(0);
  } finally {
    await database.close();
  }
});

test('a deleted business’s screens do not wait for its uploads to be erased', async () => {
  const { modules, accounts, screens } = server.services;
  const owner = await signUp(server.url);
  await addScreen(owner);
  const { businessId } = await accounts.memberByEmail(owner.email);

  let screensLeft;
  const media = modules.find(({ collections }) => 'media' in collections);
  const { eraseBusiness } = media;
  media.eraseBusiness = async () => {
    screensLeft = await screens.list(businessId);
  };
  await accounts.deleteBusiness(businessId);
  media.eraseBusiness = eraseBusiness;
  expect(screensLeft).toEqual([]);
});

test('deleting every business leaves only what expires or was never theirs', async () => {
  const businessIds = await server.db.collection('businesses').distinct('_id');
  for (const businessId of businessIds) await server.services.accounts.deleteBusiness(businessId);

  const left = {};
  for (const [name, erasure] of declared()) {
    if (erasure === 'expires') continue;
    const documents = (await server.db.collection(name).find().toArray()).filter(
      (each) => erasure === 'erased' || businessIds.some((id) => JSON.stringify(each).includes(id)),
    );
    if (documents.length > 0) left[name] = documents;
  }
  expect(left).toEqual({});
});
