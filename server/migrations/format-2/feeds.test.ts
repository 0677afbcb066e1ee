import { expect, test } from '@jest/globals';
import { oldDatabases } from '../testing/old-data.ts';
import { addFeedNameKeys, separateDerivedData } from './feeds.ts';

const databaseWith = oldDatabases();
const anchorOf = (itemId) => ({ spans: [{ itemId, startedAt: 1, endsAt: 2 }] });

test('stock, pages and anchors leave the items, and a second run changes nothing', async () => {
  const stock = { soldOut: false, exceptIn: ['north', 'south'] };
  const advert = { id: 'advert', content: { type: 'image', productId: 'pie' } };
  const choice = { groups: ['Pies'], groupIds: ['g1'] };
  const board = { id: 'board', content: { type: 'menu', ...choice } };
  const shop = {
    _id: 'shop',
    revision: 7,
    revisedAt: new Date(5),
    items: [
      { ...advert, stock },
      { ...board, content: { ...board.content, pages: 3 } },
    ],
    anchor: anchorOf('advert'),
    shopAnchors: [{ shopId: 'north', anchor: anchorOf('board') }],
    firstShopId: 'north',
  };
  const empty = { _id: 'empty', revision: 1, revisedAt: new Date(5), items: [] };
  const db = await databaseWith({ feeds: [shop, empty] });
  await separateDerivedData(db);
  await separateDerivedData(db);

  expect(await db.collection('feeds').find().toArray()).toEqual([
    {
      _id: 'shop',
      revision: 7,
      revisedAt: new Date(5),
      items: [advert, board],
      loops: {
        anchor: anchorOf('advert'),
        shops: {
          north: { anchor: anchorOf('board'), revision: 7 },
          south: { anchor: anchorOf('advert'), revision: 7 },
        },
      },
      fromCatalogue: {
        madeFrom: { feed: -1, catalogue: -1, stock: -1 },
        firstShopId: 'north',
        links: [{ itemId: 'advert', stock }],
        boards: [{ itemId: 'board', ...choice, pages: 3 }],
      },
    },
    {
      ...empty,
      loops: { anchor: { spans: [{ startedAt: 5, endsAt: 5 }] }, shops: {} },
      fromCatalogue: null,
    },
  ]);
});

test('feeds that share a name keep it, and one of them guards it', async () => {
  const named = (_id, name, businessId = 'ours') => ({ _id, businessId, name });
  const feeds = [named('a', 'Window'), named('b', 'WINDOW'), named('c', 'Window', 'theirs')];
  const db = await databaseWith({ feeds });
  await addFeedNameKeys(db);
  await addFeedNameKeys(db);
  const keys = ['window', 'window b', 'window'];
  expect(await db.collection('feeds').find().toArray()).toEqual(
    feeds.map((feed, place) => ({ ...feed, nameKey: keys[place] })),
  );
});
