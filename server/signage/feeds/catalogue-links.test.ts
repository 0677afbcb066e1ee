import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';
import { inShop } from '#shared/feed/in-shop.ts';

const server = sharedServer();
const long = { durationSeconds: 3600 };

async function butcher(url = server.url) {
  const owner = await signUp(url);
  const ribeye = await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  const advert = await owner.addAnnouncement({ title: 'Steak', productId: ribeye.id, ...long });
  const other = await owner.addAnnouncement({ title: 'Hours', ...long });
  return { owner, ribeye, advert, other };
}

test('an advert leaves the shops that sold out, also on another server', async () => {
  const { owner, ribeye, advert, other } = await butcher();
  const [first, second] = [await firstShop(owner), await addShop(owner)];
  const peer = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  try {
    const screen = await connectScreen(peer.url, (await addScreen(owner)).token);
    const display = await connectDisplay(peer.url, owner.key);
    const anchorIn = ({ id }) => inShop(screen.feeds.at(-1), id).anchor;
    const undisturbed = anchorIn(first);

    await markSoldOut(owner, second.id, ribeye.id);
    await eventually(() => expect(anchorIn(second).spans[0].itemId).toBe(other.id));
    expect(anchorIn(first)).toEqual(undisturbed);
    expect(undisturbed.spans[0].itemId).toBe(advert.id);
    expect(screen.feeds).toHaveLength(2);
    await eventually(() => expect(display.feeds).toHaveLength(2));
    expect(display.titles()).toEqual(['Steak', 'Hours']);

    await markSoldOut(owner, first.id, ribeye.id);
    await eventually(() => expect(display.titles()).toEqual(['Hours']));
    expect(JSON.stringify(display.feeds)).not.toMatch(new RegExp(`${first.id}|${second.id}`));

    await owner.ok('PATCH', `/api/products/${ribeye.id}`, { soldOut: false });
    await eventually(() => expect(display.titles()).toEqual(['Steak', 'Hours']));

    await owner.edit(advert.id, { content: { productId: null } });
    const stored = await server.db.collection('feeds').findOne({ _id: owner.feedId });
    expect(stored).not.toHaveProperty('shopAnchors');
    expect(stored).not.toHaveProperty('firstShopId');
  } finally {
    await peer.close();
  }
});

test('a change that no feed heard of is caught up when a server starts', async () => {
  const lone = await startServer();
  const { owner } = await butcher(lone.url);
  const { MONGODB_URI } = lone.config;
  await lone.close();
  const elsewhere = server.db.client.db(lone.db.databaseName);
  await elsewhere.collection('catalogues').updateOne({}, { $set: { 'products.0.soldOut': true } });
  await elsewhere
    .collection('catalogueRevisions')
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
