import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { followTopic } from '#client/data/follow.ts';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { reportOn } from '#server/testing/screens.ts';
import { sharedServer } from '#server/testing/server.ts';
import { connectEditor, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();

test('a page that takes patches hears of the fleet only through what it follows', async () => {
  const owner = await signUp(server.url);
  const { token } = await owner.ok('POST', '/api/screens', { name: 'Window' });
  const { socket, fleets } = await connectEditor(owner, {}, { patches: true });
  const latest = {};
  for (const name of ['survey', 'receipts', 'shops'])
    followTopic(socket, name, { page: 0 }, (value) => (latest[name] = value));
  const deliveries = () => Object.keys(latest.receipts.feeds[0].deliveries);
  await eventually(() => expect(latest.survey.tally).toMatchObject({ total: 1, unseen: 1 }));

  const screen = await connectScreen(server.url, token);
  screen.socket.emit('report', reportOn(screen.feeds[0]));
  await eventually(() => expect([deliveries(), latest.survey.tally.live]).toEqual([['live'], 1]));

  // The screen says nothing, so only the edit itself can tell the page that it is behind.
  await owner.addAnnouncement();
  await eventually(() => expect(deliveries()).toEqual(['waiting']));
  await eventually(() => expect(latest.survey.page.shops[0].screens[0].delivery).toBe('waiting'));

  await owner.ok('POST', '/api/shops', { name: 'Quay' });
  await eventually(() => expect(latest.shops[1].name).toBe('Quay'));
  expect(fleets).toEqual([]);
});

test('a card follows what its screen plays', async () => {
  const owner = await signUp(server.url);
  for (const title of ['Bread', 'Cake']) await owner.addAnnouncement({ title });
  const { token } = await owner.ok('POST', '/api/screens', { name: 'Window' });
  const screen = await connectScreen(server.url, token);
  const [feed] = screen.feeds;
  const { socket } = await connectEditor(owner, {}, { patches: true });
  let card;
  followTopic(socket, 'survey', { page: 0 }, ({ page }) => ([card] = page.shops[0].screens));

  for (const { id, content } of feed.items) {
    screen.socket.emit('report', { ...reportOn(feed), showing: 'item', itemId: id });
    await eventually(() => expect(card.item.content.title).toBe(content.title));
    expect(card).toMatchObject({ delivery: 'live', report: { itemId: id } });
  }
});

test('however many searches an editor follows, the fleet is read only a few times', async () => {
  const owner = await signUp(server.url);
  await owner.ok('POST', '/api/screens', { name: 'Window 39' });
  const { socket } = await connectEditor(owner, {}, { patches: true });
  let reads = 0;
  server.connection.set('debug', (collection, method, filter) => {
    if (collection === 'screens' && method === 'find' && filter.businessId) reads += 1;
  });

  let survey;
  for (let typed = 0; typed < 40; typed += 1) {
    const heard = once(socket, 'survey-changed');
    socket.emit('follow-survey', { page: 0, search: `window ${typed}` });
    [survey] = await heard;
  }
  server.connection.set('debug', false);
  expect(survey.page.shops[0].screens).toMatchObject([{ name: 'Window 39' }]);
  expect(reads).toBeGreaterThan(0);
  expect(reads).toBeLessThan(20);
});

test.each([{ page: -1 }, { page: 0, search: 'x'.repeat(201) }, null])(
  'a survey is refused for a request that makes no sense (%#)',
  async (request) => {
    const { socket } = await connectEditor(await signUp(server.url));
    expect((await socket.emitWithAck('follow-survey', request)).error.code).toBe('invalid-input');
  },
);
