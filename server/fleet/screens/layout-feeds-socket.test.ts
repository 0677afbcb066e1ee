import { expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addLayout, columnsOf } from '#server/testing/layouts.ts';
import { rss } from '#server/testing/publisher.ts';
import { addFeed, addScreen, addShop } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { addProduct, markSoldOut } from '#server/testing/shop.ts';
import { connectScreen } from '#server/testing/sockets.ts';
import { addSource, sharedPublisher } from '#server/testing/sources.ts';
import { applyPatch } from '#shared/protocol/patch.ts';

const server = sharedServer({ FETCH_ALLOW: '127.0.0.1' });
const publisher = sharedPublisher();

const addItem = (owner, { id }, content) =>
  owner.ok('POST', `/api/feeds/${id}/items`, { content: { title: 'Today', ...content } });

async function connect(url, owner, fields) {
  const { id, token } = await addScreen(owner, fields);
  const auth = { screenToken: token, patches: true };
  return { id, ...(await connectScreen(url, token, { auth })) };
}

async function follow({ socket }, topic) {
  const held = { value: undefined, patches: [] };
  socket.on(`${topic}-changed`, (value) => (held.value = value));
  socket.on(`${topic}-patched`, (patch) => {
    held.patches.push(patch);
    held.value = applyPatch(held.value, patch);
  });
  expect(await socket.emitWithAck(`follow-${topic}`, {})).toEqual({ result: true });
  await eventually(() => expect(held.value).toBeDefined());
  return held;
}

test('a layout and its feeds reach a screen on another server, and an edit sends only itself', async () => {
  const other = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
  try {
    const owner = await signUp(server.url);
    const [a, b, c] = [
      await addFeed(owner, 'A'),
      await addFeed(owner, 'B'),
      await addFeed(owner, 'C'),
    ];
    const layout = await addLayout(owner, [a.id, b.id, a.id]);
    const screen = await connect(other.url, owner, { feedId: owner.feedId, layoutId: layout.id });
    expect(screen.setup()).toMatchObject({ feedId: owner.feedId, layout });
    expect(screen.feeds.at(-1).id).toBe(a.id);
    const feeds = await follow(screen, 'layout-feeds');
    expect(Object.keys(feeds.value)).toEqual([a.id, b.id]);

    await owner.addAnnouncement();
    await addItem(owner, b, { type: 'notice' });
    await eventually(() => expect(feeds.value[b.id].items).toHaveLength(1));
    const touched = () => feeds.patches.map(({ fields }) => fields.map(([id]) => id));
    expect(touched()).toEqual([[b.id]]);

    await owner.ok('PATCH', `/api/layouts/${layout.id}`, { zones: columnsOf([c.id, b.id]) });
    await eventually(() => {
      expect(screen.setup().layout.zones).toHaveLength(2);
      expect(screen.feeds.at(-1).id).toBe(c.id);
      expect(touched()).toEqual([[b.id], [a.id, c.id]]);
    });

    await owner.ok('PATCH', `/api/screens/${screen.id}`, { layoutId: null });
    await eventually(() => expect(screen.feeds.at(-1).id).toBe(owner.feedId));
    expect(screen.setup().layout).toBeUndefined();
  } finally {
    await other.close();
  }
});

test('every zone has its shop’s loop, prices and sources, and the strip its headlines', async () => {
  const owner = await signUp(server.url);
  const [shop, side] = [await addShop(owner), await addFeed(owner)];
  const ribeye = await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  await addProduct(owner, { name: 'Goose', group: 'Christmas' });
  const addNews = (title) => addSource(owner, 'news', publisher.publish(rss([title])));
  const [forStrip, forZone] = [await addNews('Fair opens'), await addNews('Road shut')];
  await addItem(owner, side, await owner.announcement({ productId: ribeye.id }));
  const strip = { hasLogo: false, hasClock: false, hasDate: false, sourceId: forStrip.id };
  const { id: layoutId } = await addLayout(owner, [owner.feedId, side.id], { strip });
  const screen = await connect(server.url, owner, { layoutId, shopId: shop.id });
  const elsewhere = await follow(await connect(server.url, owner, { layoutId }), 'layout-feeds');
  const feeds = await follow(screen, 'layout-feeds');
  const [menu, sources] = [await follow(screen, 'menu'), await follow(screen, 'sources')];
  expect(Object.keys(sources.value)).toEqual([forStrip.id]);

  const { anchor } = feeds.value[side.id];
  await markSoldOut(owner, shop.id, ribeye.id);
  await eventually(() => expect(feeds.value[side.id].anchor).not.toEqual(anchor));
  expect(elsewhere.value[side.id].anchor).toEqual(anchor);

  await addItem(owner, side, { type: 'menu', groups: ['Beef'] });
  await addItem(owner, side, { type: 'news', sourceId: forZone.id });
  await eventually(() => {
    expect(menu.value.products.map(({ name }) => name)).toEqual(['Ribeye']);
    expect(sources.value[forZone.id].entries).toMatchObject([{ title: 'Road shut' }]);
  });
});
