import { expect, jest, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop, reportOn, screenOf } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectDisplay, connectEditor, connectScreen } from '#server/testing/sockets.ts';
import { applyPatch } from '#shared/protocol/patch.ts';
import { deliveryTo } from '#shared/screens/delivery.ts';

const server = sharedServer();
const long = { durationSeconds: 3600 };

async function butcher(url = server.url) {
  const owner = await signUp(url);
  const ribeye = await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  const advert = await owner.addAnnouncement({ title: 'Steak', productId: ribeye.id, ...long });
  const other = await owner.addAnnouncement({ title: 'Hours', ...long });
  return { owner, ribeye, advert, other };
}

const onAirOf = ({ feeds }) => feeds.at(-1).anchor.spans[0].itemId;
const storedFeedOf = ({ feedId }) => server.db.collection('feeds').findOne({ _id: feedId });

test('an advert leaves the shop that sold out, on every server, and no other hears', async () => {
  const { owner, ribeye, advert, other } = await butcher();
  const [first, second] = [await firstShop(owner), await addShop(owner)];
  const peer = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  try {
    const { token } = await addScreen(owner, { shopId: second.id });
    const [here, there] = [
      await connectScreen(server.url, token),
      await connectScreen(peer.url, token),
    ];
    const elsewhere = await connectScreen(peer.url, (await addScreen(owner)).token);
    const display = await connectDisplay(peer.url, owner.key);

    await markSoldOut(owner, second.id, ribeye.id);
    await eventually(() => expect([here, there].map(onAirOf)).toEqual([other.id, other.id]));
    expect(there.feeds).toEqual(here.feeds);
    expect(here.feeds[1].revision).toBe((await owner.feed()).revision);
    expect(here.feeds[1].items[0].stock).toEqual({ soldOut: false, exceptIn: [second.id] });
    const latecomer = await connectScreen(server.url, (await addScreen(owner)).token);
    expect(latecomer.feeds).toEqual(elsewhere.feeds);
    expect(onAirOf(elsewhere)).toBe(advert.id);

    await markSoldOut(owner, first.id, ribeye.id);
    await eventually(() => expect(display.titles()).toEqual(['Hours']));
    expect(JSON.stringify(display.feeds)).not.toMatch(new RegExp(`${first.id}|${second.id}`));

    await owner.ok('PATCH', `/api/products/${ribeye.id}`, { soldOut: false });
    await eventually(() => expect(display.titles()).toEqual(['Steak', 'Hours']));
    await eventually(() => expect(there.feeds.at(-1).items[0]).not.toHaveProperty('stock'));
    await eventually(() =>
      expect(elsewhere.feeds.at(-1).revision).toBe(there.feeds.at(-1).revision),
    );
    // The first feed, its own shop's mark, and the mark that was taken off everywhere.
    for (const { feeds } of [there, elsewhere, display]) expect(feeds).toHaveLength(3);

    await owner.edit(advert.id, { content: { productId: null } });
    const { loops, fromCatalogue } = await storedFeedOf(owner);
    expect([loops.shops, fromCatalogue]).toEqual([{}, null]);
  } finally {
    await peer.close();
  }
});

test('a mark reaches a public display and the owner as a small patch, if they take patches', async () => {
  const { owner, ribeye } = await butcher();
  for (let count = 2; count < 10; count += 1) await owner.addAnnouncement();
  const auth = { business: owner.key, patches: true };
  const [whole, patched] = [
    await connectDisplay(server.url, owner.key),
    await connectDisplay(server.url, owner.key, { auth }),
  ];
  const editor = await connectEditor(owner, {}, { patches: true });
  const payloadsOf = ({ heard }, topic) =>
    heard.filter(({ event }) => event.startsWith(`${topic}-`)).map(({ payload }) => payload);

  for (const [index, soldOut] of [true, false].entries()) {
    await markSoldOut(owner, (await firstShop(owner)).id, ribeye.id, soldOut);
    await eventually(() => expect(whole.feeds).toHaveLength(index + 2));
    for (const [client, topic, expected] of [
      [patched, 'feed', whole.feeds.at(-1)],
      [editor, 'feeds', [await owner.feed()]],
    ]) {
      await eventually(() =>
        expect(payloadsOf(client, topic).reduce(applyPatch)).toEqual(expected),
      );
      expect(JSON.stringify(payloadsOf(client, topic).at(-1)).length).toBeLessThan(2000);
    }
  }
  expect(whole.feeds.map(({ items }) => items.length)).toEqual([10, 9, 10]);
});

test('a screen is up to date without another shop’s mark, and never goes back', async () => {
  const { owner, ribeye } = await butcher();
  const [first, second] = [await firstShop(owner), await addShop(owner)];
  const { id, token } = await addScreen(owner);
  const screen = await connectScreen(server.url, token);
  const [held] = screen.feeds;
  screen.socket.emit('report', reportOn(held));
  await eventually(async () => expect((await screenOf(owner, id)).revision).toBe(held.revision));
  const reported = await screenOf(owner, id);

  await markSoldOut(owner, second.id, ribeye.id);
  const feed = await owner.feed();
  expect(feed).toMatchObject({ revision: held.revision + 1, commonRevision: held.revision });
  expect(deliveryTo(reported, feed)).toBe('live');
  expect((await screenOf(owner, id)).revision).toBe(feed.revision);

  await markSoldOut(owner, first.id, ribeye.id);
  await eventually(() => expect(screen.feeds).toHaveLength(2));
  expect((await screenOf(owner, id)).revision).toBe(held.revision);

  await owner.ok('PATCH', `/api/screens/${id}`, { shopId: (await addShop(owner)).id });
  await eventually(() => expect(screen.feeds.at(-1).items[0]).not.toHaveProperty('stock'));
  expect(screen.feeds.at(-1).revision).toBeGreaterThan(screen.feeds[1].revision);
});

test('stock and pages stay out of the stored items, and a retitle leaves the catalogue alone', async () => {
  const { owner, ribeye, advert } = await butcher();
  const board = await addBoard(owner, { groups: ['Beef'] });
  await markSoldOut(owner, (await firstShop(owner)).id, ribeye.id);
  await owner.feed();

  // With no catalogue to be had, only an edit that asks nothing of it can succeed.
  const { catalogues } = server.services;
  const spies = ['read', 'revisionsOf'].map((name) =>
    jest.spyOn(catalogues, name).mockRejectedValue(new Error('Not now.')),
  );
  try {
    await owner.edit(advert.id, { content: { title: 'Sirloin' } });
    const { items } = await owner.edit(board.id, { content: { title: 'Today' } });
    expect(items[0].stock.exceptIn).toHaveLength(1);
    expect(items[2].content).toMatchObject({ pages: 1, groupIds: board.content.groupIds });
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  expect(JSON.stringify((await storedFeedOf(owner)).items)).not.toMatch(/"stock"|"pages"/);
});

test('a change that no feed heard of is caught up when a server starts', async () => {
  const lone = await startServer();
  const { owner } = await butcher(lone.url);
  const { MONGODB_URI } = lone.config;
  await lone.close();
  const elsewhere = server.db.client.db(lone.db.databaseName);
  await elsewhere.collection('catalogues').updateOne({}, { $set: { 'products.0.soldOut': true } });
  await elsewhere
    .collection('catalogue_revisions')
    .updateOne({}, { $inc: { revision: 1, catalogueRevision: 1 } });

  const restarted = await startServer({ MONGODB_URI });
  try {
    const display = await connectDisplay(restarted.url, owner.key);
    await eventually(() => expect(display.titles()).toEqual(['Hours']));
  } finally {
    await restarted.close();
  }
});

test('a link needs one of the business’s own products, and outlives it off air', async () => {
  const { owner, ribeye, advert, other } = await butcher();
  const stranger = await signUp(server.url);
  const content = await stranger.announcement({ productId: ribeye.id });
  const replies = [
    await stranger.request('POST', stranger.itemsPath, { content }),
    await owner.request('PATCH', `${owner.itemsPath}/${other.id}`, {
      content: { productId: 'no' },
    }),
  ];
  for (const { body } of replies) expect(body.error.code).toBe('product-not-found');

  const display = await connectDisplay(server.url, owner.key);
  await owner.ok('DELETE', `/api/products/${ribeye.id}`);
  await eventually(() => expect(display.titles()).toEqual(['Hours']));
  const { items } = await owner.edit(advert.id, { content: { title: 'Sirloin' } });
  expect(items[0].stock).toEqual({ soldOut: true, exceptIn: [] });
});

test('a board’s time follows its pages, and it keeps a group that is renamed', async () => {
  const owner = await signUp(server.url);
  for (let count = 0; count < 14; count += 1) await addProduct(owner, { name: `Pie ${count}` });
  const board = await addBoard(owner, { groups: ['PIES'], durationSeconds: 600 });
  expect(board.content).toMatchObject({ groups: ['Pies'], pages: 1 });
  const screen = await connectScreen(server.url, (await addScreen(owner)).token);

  await addProduct(owner, { name: 'One too many' });
  await eventually(() => expect(screen.feeds).toHaveLength(2));
  const [{ startedAt, endsAt }] = screen.feeds[1].anchor.spans;
  expect(endsAt - startedAt).toBe(1000 + 2 * 600_000);

  await owner.ok('POST', '/api/catalogue/rename-group', { from: 'pies', to: 'Bakes' });
  expect((await owner.feed()).items[0].content.groups).toEqual(['Bakes']);
});

test('boards and adverts follow each shop’s zone, and what it leaves out or cannot make', async () => {
  const { owner, ribeye, advert } = await butcher();
  const board = await addBoard(owner);
  const hours = { scheduledTime: '11:00', scheduledEndTime: '14:00' };
  await owner.ok('POST', '/api/catalogue/group-hours', { group: 'Beef', hours });
  const first = await firstShop(owner);
  const display = await connectDisplay(server.url, owner.key);
  const second = await addShop(owner, { timeZone: 'Asia/Kolkata' });
  const screen = await connectScreen(
    server.url,
    (await addScreen(owner, { shopId: second.id })).token,
  );
  const expectHours = ({ feeds }, expected) =>
    eventually(() => {
      const items = feeds.at(-1).items.filter(({ id }) => [advert.id, board.id].includes(id));
      expect(items).toMatchObject([{ hours: expected }, { hours: expected }]);
    });
  await expectHours(screen, { anyOf: [{ content: hours }], timeZone: '330' });
  await owner.ok('PATCH', `/api/shops/${second.id}`, { timeZone: 'Asia/Tokyo' });
  await expectHours(screen, { timeZone: '540' });

  const leaveOut = ({ id }, isLeftOut) =>
    owner.ok('PATCH', `/api/shops/${id}/products/${ribeye.id}`, { isLeftOut });
  await leaveOut(first, true);
  await eventually(() => expect(display.titles()).toEqual(['Hours']));
  await expectHours(screen, { timeZone: '540' });
  await leaveOut(first, false);
  await leaveOut(second, true);
  await expectHours(screen, { anyOf: [] });
  await expectHours(display, { anyOf: [{ content: hours }] });
  expect(JSON.stringify(display.feeds)).not.toMatch(new RegExp(`${first.id}|${second.id}`));

  const cut = { name: 'Cut', min: 1, max: 1, choices: [{ name: 'Thick' }] };
  const { id, choices } = await owner.ok('POST', '/api/option-sets', cut);
  await owner.ok('PATCH', `/api/products/${ribeye.id}`, { optionSetIds: [id] });
  const path = `/api/shops/${first.id}/choices/${choices[0].id}/sold-out`;
  await owner.ok('POST', path, { soldOut: true });
  await eventually(() => expect(display.titles()).toEqual(['Hours', 'Today']));
});
