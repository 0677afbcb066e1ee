import { ENGLISH } from '#shared/core/message.ts';
import { sentenceOf } from '#shared/identity/history-sentences.ts';
import { createClient, signUp } from '../client.ts';
import { addLayout } from '../layouts.ts';
import { addFeed, addScreen, addShop, addWall } from '../screens.ts';
import { addKiosk, addOptionSet, addProduct, firstShop } from '../shop.ts';
import { pausePhoneOrders, phoneAt, turnOnPhoneOrders } from '../shop.ts';
import { rss } from '../publisher.ts';
import { addSource } from '../sources.ts';
import { addStaff } from '../staff.ts';
import { beginUpload } from '../tus.ts';

const bearing = (url, token) => ({
  ...createClient(url),
  headers: { authorization: `Bearer ${token}` },
});

/** One business with two shops, and every kind of caller that may come to it. */
export async function buildWorld({ url, db }, publisher) {
  const owner = await signUp(url, { businessName: 'Pat’s Pies' });
  const shop = await addShop(owner, { name: 'Market Street' });
  const kiosk = await addKiosk(owner, { shopId: shop.id });
  const screen = (role) => addScreen(owner, { shopId: shop.id, role });
  const kept = await screen('display');
  const { token } = await owner.ok('POST', '/api/tokens', { name: 'Till' });
  const businessId = (await db.collection('businesses').findOne({ key: owner.key }))._id;

  const site = { feedIds: [owner.feedId], shopIds: [shop.id] };
  const far = {
    feedIds: [(await addFeed(owner, 'Far')).id],
    shopIds: [(await firstShop(owner)).id],
  };
  const editorOf = (limits, name) => addStaff(owner, 'editor', undefined, { name }, limits);
  const managerOf = ({ feedIds, shopIds }, name) =>
    addStaff(owner, 'manager', shopIds[0], { name }, { feedIds });

  const callers = {
    owner,
    token: bearing(url, token),
    editor: await addStaff(owner, 'editor', undefined, { name: 'Ed' }),
    counter: await addStaff(owner, 'counter', shop.id, { name: 'Cass' }),
    /** Counter staff in the business's other shop. */
    elsewhere: await addStaff(owner, 'counter', undefined, { name: 'Elsie' }),
    siteEditor: await editorOf(site, 'Sita'),
    farEditor: await editorOf(far, 'Fay'),
    manager: await managerOf(site, 'Max'),
    farManager: await managerOf(far, 'Finn'),
    /** The owner of another business. */
    stranger: await signUp(url),
    visitor: createClient(url),
    kiosk: { ...bearing(url, kiosk.token), screenToken: kiosk.token },
  };
  for (const role of ['display', 'pickup']) {
    const { token: screenToken } = await screen(role);
    callers[role] = { ...bearing(url, screenToken), screenToken };
  }

  const id = async (made) => (await made).id;
  const productId = () => id(addProduct(owner));
  let serial = 0;

  /** No two feeds or shops may share a name, so those of earlier requests are given new ones. */
  async function freeNames() {
    for (const kind of ['feeds', 'shops']) {
      for (const { id: madeId, name } of await owner.ok('GET', `/api/${kind}`)) {
        if (!/^(Spare|Window|Door|Pop-up|Quay|Stall)$/.test(name)) continue;
        await owner.ok('PATCH', `/api/${kind}/${madeId}`, { name: `Old ${++serial}` });
      }
    }
  }

  /** A new feed, which the site's editor and manager are given too. */
  async function spareFeedId() {
    await freeNames();
    const feedId = await id(addFeed(owner, 'Spare'));
    const feedIds = (await callers.siteEditor.ok('GET', '/api/feeds')).map((feed) => feed.id);
    for (const { id: userId, role, shopId } of [callers.siteEditor, callers.manager]) {
      const limits = { ...(!shopId && site), feedIds: [...feedIds, feedId] };
      await owner.ok('PATCH', `/api/staff/${userId}`, { role, shopId, limits });
    }
    return feedId;
  }

  /** Reading an address takes a process, so all but the first are made in the database. */
  const { id: _id } = await addSource(owner, 'news', publisher.publish(rss([])));
  async function copySource() {
    const [sources, copyId] = [db.collection('sources'), `source-${++serial}`];
    const source = await sources.findOne({ _id });
    await sources.insertOne({ ...source, _id: copyId, url: publisher.publish(rss([])).url });
    return { id: copyId };
  }

  let weighedOrder;
  /** Real ids of the business. Each call makes a new thing, where a request might use one up. */
  const ids = {
    businessName: async () => owner.key,
    shopId: async () => shop.id,
    /** The same shop, with phone orders on and not paused. */
    async phoneShopId() {
      await turnOnPhoneOrders(owner, { shopId: shop.id, closedDates: [] });
      return id(pausePhoneOrders(owner, shop.id, false));
    },
    emptyShopId: () => id(freeNames().then(() => addShop(owner, { name: 'Pop-up' }))),
    feedId: async () => owner.feedId,
    spareFeedId,
    freeNames,
    itemId: () => id(owner.addAnnouncement()),
    firstItemId: async () => (await owner.feed()).items[0].id,
    mediaId: () => id(owner.upload('plain.jpg')),
    newsAddress: async () => publisher.publish(rss([])).url,
    sourceId: () => id(copySource()),
    uploadId: async () => (await beginUpload(owner, 9)).headers.get('location').split('/').at(-1),
    layoutId: () => id(addLayout(owner, [owner.feedId, far.feedIds[0]])),
    screenId: () => id(screen('display')),
    wallId: async () => id(addWall(owner, [await screen('display')])),
    patternId: () => id(owner.ok('POST', '/api/test-patterns', { screenIds: [kept.id] })),
    takeoverId: () =>
      id(owner.ok('POST', '/api/takeovers', { title: 'Closed', shopIds: [shop.id] })),
    messageId: () =>
      id(owner.ok('POST', '/api/messages', { text: 'Back soon', shopIds: [shop.id] })),
    callId: async () => (await owner.ok('POST', `/api/shops/${shop.id}/calls`, {})).call.id,
    productId,
    setId: () => id(addOptionSet(owner)),
    choiceId: async () => (await addOptionSet(owner)).choices[0].id,
    async offerId() {
      const offer = { name: 'Pie day', productIds: [await productId()], percentOff: 10 };
      return id(owner.ok('POST', '/api/offers', { ...offer, shopIds: [shop.id] }));
    },
    async firstPieId() {
      return (await owner.ok('GET', '/api/products')).find(({ group }) => group === 'Pies').id;
    },
    group: async () => (await addProduct(owner, { group: `Group ${++serial}` })).group,
    orderId: async () =>
      (await kiosk.order([{ productId: await productId(), quantity: 1 }])).body.id,
    async weighedOrderId() {
      const product = await addProduct(owner, { unit: 'kg', priceCents: 2000 });
      weighedOrder = (await kiosk.order([{ productId: product.id, quantity: 600 }])).body;
      return weighedOrder.id;
    },
    async orderSecret() {
      const lines = [{ productId: await productId(), quantity: 1 }];
      return (await phoneAt(url, await ids.phoneShopId()).place(lines)).secret;
    },
    lineId: async () => weighedOrder.lines[0].id,
    tokenId: () => id(owner.ok('POST', '/api/tokens', { name: 'Script' })),
    invitationId: () => id(owner.ok('POST', '/api/invitations', { role: 'editor' })),
    userId: () => id(addStaff(owner, 'editor', undefined, { email: `sam${++serial}@example.com` })),
    announcement: () => owner.announcement(),
  };

  /** All that is stored for the business, less what changes by being read or by the clock. */
  async function stored() {
    const names = (await db.listCollections().toArray()).map(({ name }) => name).toSorted();
    const query = {
      $or: [{ businessId }, { _id: businessId }],
      expiresAt: { $not: { $lt: new Date() } },
    };
    const projection = { lastUsedAt: 0, lastSeenAt: 0, report: 0, updatedAt: 0, isSummarised: 0 };
    const lasting = names.filter((name) => !/^(rosters|history|sales|alerts)/.test(name));
    const found = await Promise.all(
      lasting.map((name) => db.collection(name).find(query, { projection }).toArray()),
    );
    return found.flat();
  }

  let lastRead = '';
  /** The history since this was last asked. */
  async function newEntries() {
    const since = { businessId, _id: { $gt: lastRead } };
    const entries = await db.collection('history').find(since).sort('_id').toArray();
    lastRead = entries.at(-1)?._id ?? lastRead;
    return entries.map(({ changes, by: { name } }) => ({
      text: sentenceOf(ENGLISH, changes[0]),
      name,
    }));
  }

  const forgetAttempts = () => db.collection('rate_limits').deleteMany({});

  return { callers, ids, stored, newEntries, forgetAttempts };
}
