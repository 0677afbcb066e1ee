import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { LANGUAGES, translateTo } from '#server/platform/runtime/languages.ts';
import { createClient, signUp } from '#server/testing/client.ts';
import { setBrand } from '#server/testing/logos.ts';
import { addScreen } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { contentSchema } from '#shared/content/content-schema.ts';
import { anchorAt } from '#shared/feed/anchor.ts';
import { BUSINESS_KINDS, STARTERS, startersFor } from '#shared/samples/starters.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';

const server = sharedServer();
const STARTER_PATH = '/api/first-steps/starter-content';
const WORDS_PATH = '/api/first-steps/own-words';

const itemsOf = async (owner) => (await owner.feed()).items;
const isSelling = async (owner) => (await owner.ok('GET', '/api/auth/session')).user.isSelling;

test.each(BUSINESS_KINDS)(
  '%s has its artwork, fits in every language, and states no figure',
  (kind) => {
    expect(existsSync(`shared/samples/artwork/${STARTERS[kind].emblem}.svg`)).toBe(true);
    for (const language of LANGUAGES) {
      for (const { artwork, ...words } of startersFor(translateTo(language), kind)) {
        expect(existsSync(`shared/samples/artwork/${artwork}.svg`)).toBe(true);
        contentSchema.parse({ ...words, type: 'announcement', backgroundImage: artwork });
        expect(words.title + words.body).not.toMatch(/[\d€$£%]/);
      }
    }
  },
);

test('a feed starts empty, and takes starters in the business’s language, which turn selling on', async () => {
  const owner = await signUp(server.url);
  await owner.ok('PATCH', '/api/business', { language: 'de' });
  expect(await itemsOf(owner)).toEqual([]);
  const unknown = await owner.request('POST', STARTER_PATH, { kind: 'zoo' });
  expect(unknown.body.error.message).toMatch(/^The kind must be one of these: butcher, /);

  const state = await owner.ok('POST', STARTER_PATH, { kind: 'butcher' });
  const items = await itemsOf(owner);
  expect(items[0].content).toMatchObject({
    title: 'Herzlich willkommen',
    body: 'Schön, dass Sie da sind.',
  });
  expect(items).toHaveLength(3);
  expect(state).toEqual({ isShown: true, kind: 'butcher', hasOwnContent: false, hasLogo: false });
  expect((await fetch(server.url + items[0].content.backgroundImage)).status).toBe(200);
  expect(await isSelling(owner)).toBe(true);
  expect(await owner.ok('GET', '/api/products')).toEqual([]);
});

test('several requests at once, on two servers, give one kind’s starters once', async () => {
  const twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  const owner = await signUp(server.url);
  const ask = (url, kind) => createClient(url, owner.cookie).ok('POST', STARTER_PATH, { kind });
  const replies = await Promise.all([
    ask(server.url, 'office'),
    ask(server.url, 'office'),
    ask(twin.url, 'practice'),
  ]).finally(() => twin.close());

  const later = await owner.ok('POST', STARTER_PATH, { kind: 'cafe' });
  expect(replies).toEqual([later, later, later]);
  expect(await owner.titles()).toEqual(
    startersFor(translateTo('en'), later.kind).map(({ title }) => title),
  );
  expect(await isSelling(owner)).toBe(false);
});

test('choosing again takes back only what is untouched', async () => {
  const owner = await signUp(server.url);
  await owner.ok('POST', STARTER_PATH, { kind: 'butcher' });
  const [welcome, second] = await itemsOf(owner);
  await owner.edit(welcome.id, { content: { body: 'Since 1962' } });
  await owner.edit(second.id, { status: 'paused' });

  expect(await owner.ok('DELETE', STARTER_PATH)).toMatchObject({ kind: null, hasOwnContent: true });
  expect(await owner.titles()).toEqual(['Welcome']);
  expect(await isSelling(owner)).toBe(false);
});

test('starters leave the last place to the owner, and a full feed changes nothing', async () => {
  const owner = await signUp(server.url);
  const add = owner.addAnnouncement;
  for (let count = 0; count < 7; count += 1) await add();
  await owner.ok('POST', STARTER_PATH, { kind: 'other' });
  expect(await itemsOf(owner)).toHaveLength(9);

  await owner.ok('DELETE', STARTER_PATH);
  for (let count = 7; count < 10; count += 1) await add();
  const refused = await owner.request('POST', STARTER_PATH, { kind: 'butcher' });
  expect(refused.body.error.code).toBe('feed-full');
  expect(await isSelling(owner)).toBe(false);
});

test('one line of text makes a notice, once however often it is sent', async () => {
  const owner = await signUp(server.url);
  const blank = await owner.request('POST', WORDS_PATH, { title: ' ' });
  expect(blank.body.error.message).toBe('Please write a few words.');

  const send = () =>
    owner.request('POST', WORDS_PATH, { title: 'Figs are in' }, { 'Idempotency-Key': 'figs' });
  await Promise.all([send(), send()]);
  const items = await itemsOf(owner);
  expect(items).toMatchObject([{ content: { type: 'notice', title: 'Figs are in' } }]);
  expect(items[0].content).not.toHaveProperty('body');
});

test('the owner’s words go on air at once, and again for the first screen and no later one', async () => {
  const owner = await signUp(server.url);
  const { id: _id } = await owner.feed();
  const feeds = server.db.collection('feeds');
  const spans = async () => (await feeds.findOne({ _id })).loops.anchor.spans;
  const rewind = () => feeds.updateOne({ _id }, { $set: { 'loops.anchor': anchorAt(0) } });
  await owner.ok('POST', STARTER_PATH, { kind: 'butcher' });
  await owner.ok('POST', WORDS_PATH, { title: 'Figs are in' });
  const [words] = await itemsOf(owner);
  expect(words.content.title).toBe('Figs are in');
  expect(await spans()).toMatchObject([{ itemId: words.id }]);

  await rewind();
  const pairedAt = Date.now();
  await addScreen(owner);
  const [span] = await spans();
  expect(span.itemId).toBe(words.id);
  expect(span.startedAt).toBeGreaterThanOrEqual(pairedAt);

  await rewind();
  await addScreen(owner);
  expect(await spans()).toEqual(anchorAt(0).spans);
});

test('starters follow the business’s language, unless the owner has rewritten them', async () => {
  const owner = await signUp(server.url);
  await owner.ok('POST', STARTER_PATH, { kind: 'butcher' });
  const [, second] = await itemsOf(owner);
  await owner.edit(second.id, { content: { body: 'Ask Anna.' } });

  for (const language of ['fr', 'de']) await owner.ok('PATCH', '/api/business', { language });
  const [welcome, , thanks] = startersFor(translateTo('de'), 'butcher');
  expect((await itemsOf(owner)).map(({ content }) => content)).toMatchObject([
    { title: 'Herzlich willkommen', body: welcome.body },
    { title: 'What’s for dinner?', body: 'Ask Anna.' },
    { title: thanks.title, body: thanks.body },
  ]);
  await owner.ok('DELETE', STARTER_PATH);
  expect(await owner.titles()).toEqual(['What’s for dinner?']);
});

test('a new brand dresses what we styled, and leaves a theme that the owner chose', async () => {
  const owner = await signUp(server.url);
  await owner.ok('POST', STARTER_PATH, { kind: 'butcher' });
  await owner.ok('POST', WORDS_PATH, { title: 'Figs are in' });
  await owner.edit((await itemsOf(owner))[3].id, { content: { theme: 'classic' } });
  await owner.addAnnouncement();
  await owner.ok('POST', owner.itemsPath, {
    content: { type: 'notice', title: 'Pears', theme: 'warm' },
  });
  const themes = async () => (await itemsOf(owner)).map(({ content }) => content.theme);
  const chosen = (await themes()).slice(3);

  await setBrand(owner, { color: '#8b1e2d' });
  expect(await themes()).toEqual(['brand', 'brand', 'brand', ...chosen]);
  await owner.edit((await itemsOf(owner))[0].id, { content: { theme: 'warm' } });
  await setBrand(owner, { color: '#1e2d8b' });
  expect((await themes())[0]).toBe('warm');
});

test.each(BUSINESS_KINDS)('%s never shows one image twice running', (kind) => {
  const loop = startersFor(translateTo('en'), kind);
  // The owner's words come between the last and the first.
  expect(loop.filter(({ artwork }, place) => artwork === loop[place - 1]?.artwork)).toEqual([]);
});

test('the checklist is for a business’s first 30 days', async () => {
  const owner = await signUp(server.url);
  const isShownAt = async (days) => {
    const createdAt = new Date(Date.now() - days * DAY_MS);
    await server.db.collection('businesses').updateOne({ key: owner.key }, { $set: { createdAt } });
    return (await owner.ok('DELETE', STARTER_PATH)).isShown;
  };
  expect([await isShownAt(29.9), await isShownAt(30.1)]).toEqual([true, false]);
});
