import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addFeed } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectDisplay } from '#server/testing/sockets.ts';

const server = sharedServer();
const GERMAN = { 'Accept-Language': 'de' };

test('second texts reach displays, merge when changed, and go along with a copy', async () => {
  const owner = await signUp(server.url);
  const display = await connectDisplay(server.url, owner.key);
  const { id } = await owner.addAnnouncement({ translations: { fr: { title: 'Pain' } } });
  await owner.edit(id, { content: { translations: { fr: { body: 'Tout chaud' } } } });
  const translations = { fr: { title: 'Pain', body: 'Tout chaud' } };
  await eventually(() =>
    expect(display.feeds.at(-1).items[0].content.translations).toEqual(translations),
  );

  const other = await addFeed(owner, 'Window');
  const copied = await owner.ok('POST', `${owner.itemsPath}/${id}/copy`, { feedId: other.id });
  expect(copied.items[0].content.translations).toEqual(translations);
});

test('a second text in an unknown language is refused, unless the item already had one', async () => {
  const owner = await signUp(server.url);
  const translations = { nl: { title: 'Brood' } };
  const { id, content } = await owner.addAnnouncement();
  for (const [method, path, body] of [
    ['POST', owner.itemsPath, { content: { ...content, translations } }],
    ['PATCH', `${owner.itemsPath}/${id}`, { content: { translations } }],
  ]) {
    const { status, body: reply } = await owner.request(method, path, body);
    expect([status, reply.error.message]).toEqual([400, expect.stringMatching(/language must be/)]);
  }
  expect((await owner.feed()).revision).toBe(2);

  await server.db
    .collection('feeds')
    .updateOne({ _id: owner.feedId }, { $set: { 'items.0.content.translations': translations } });
  const { items } = await owner.edit(id, { content: { title: 'Bread' } });
  expect(items[0].content).toMatchObject({ title: 'Bread', translations });
});

test('the main feed is named in the business’s language, until its owner names it', async () => {
  const owner = await signUp(server.url, { language: 'de' });
  async function nameIn(language) {
    await owner.ok('PATCH', '/api/business', { language });
    return (await owner.feed()).name;
  }
  expect((await owner.feed()).name).toBe('Haupt-Playlist');
  expect(await nameIn('fr')).toBe('Playlist principale');

  await addFeed(owner, 'lista principal');
  expect(await nameIn('es')).toBe('Playlist principale');
  expect(await nameIn('en')).toBe('Main feed');

  await owner.ok('PATCH', `/api/feeds/${owner.feedId}`, { name: 'Counter' });
  expect(await nameIn('de')).toBe('Counter');
});

test.each([
  [
    'a code is worded for its reader',
    {
      message: 'In English.',
      failure: { code: 'storage-full', params: { megabytes: 7, minutes: 5 } },
    },
    /^Diese Datei passt nicht mehr in Ihre 7 MB/,
  ],
  ['only its English is shown as it is', { message: 'In {English}.' }, /^In \{English\}\.$/],
])('a failed upload with %s', async (_name, stored, expected) => {
  const owner = await signUp(server.url);
  const { id, content } = await owner.addAnnouncement();
  const mediaId = content.backgroundImage.split('/').at(-1);
  const media = { status: 'failed', ...stored };
  await server.db.collection('media').updateOne({ _id: mediaId }, { $set: media });
  await server.db
    .collection('feeds')
    .updateOne({ _id: owner.feedId }, { $set: { 'items.0.media': media } });

  const ask = async (method, path, body?) => (await owner.request(method, path, body, GERMAN)).body;
  const paused = await ask('PATCH', `${owner.itemsPath}/${id}`, { status: 'paused' });
  const messages = [
    (await ask('GET', `/api/media/${mediaId}`)).message,
    (await ask('GET', '/api/feeds'))[0].items[0].media.message,
    paused.items[0].media.message,
    (await ask('POST', owner.itemsPath, { content })).error.message,
  ];
  expect(messages).toEqual(Array(4).fill(expect.stringMatching(expected)));
});
