import { expect, test } from '@jest/globals';
import { startServer } from '#server/testing/server.ts';
import { addProduct } from '#shared/catalogue/edit-catalogue.ts';
import { renameGroup } from '#shared/catalogue/edit-groups.ts';
import { groupsOn } from '#shared/catalogue/groups.ts';
import { oldDatabases } from '../testing/old-data.ts';
import { linkBoardsToGroups, splitCatalogues } from './catalogues.ts';

const databaseWith = oldDatabases();
const plain = { description: '', allergens: [], unit: 'each', priceCents: 350 };
const products = [
  {
    ...plain,
    id: 'pie',
    name: 'Pie',
    group: 'Pies',
    soldOut: false,
    overrides: [
      { shopId: 'north', priceCents: 300, soldOut: true },
      { shopId: 'south', soldOut: true },
    ],
  },
  {
    ...plain,
    id: 'rib',
    name: 'Rib',
    group: 'Beef',
    soldOut: true,
    overrides: [{ shopId: 'north', soldOut: false }],
  },
];
const currency = { code: 'GBP', locale: 'en-GB' };
const heading = { revision: 7, currency, groups: ['Beef', 'Pies'] };
const old = { _id: 'joe', businessId: 'joe', ...heading, products };

test('a catalogue reads as it did once its stock is apart, also after a run that was cut short', async () => {
  const server = await startServer();
  try {
    const catalogues = server.db.collection('catalogues');
    await catalogues.insertOne(old);
    await splitCatalogues(server.db);
    await catalogues.replaceOne({ _id: 'joe' }, old);
    await splitCatalogues(server.db);
    await splitCatalogues(server.db);

    const stored = await catalogues.findOne();
    expect(JSON.stringify(stored.products)).not.toMatch(/south|Pies|Beef/);
    const read = await server.services.catalogues.read('joe');
    expect(read).toMatchObject(heading);
    expect(read.products).toEqual(products.map((it) => ({ ...it, groupId: expect.any(String) })));
  } finally {
    await server.close();
  }
});

test('a board then follows its groups, even one that had no products', async () => {
  const items = [{ type: 'image' }, { type: 'menu', groups: ['Beef', 'Lamb'] }].map((content) => ({
    content,
  }));
  const feeds = [
    { businessId: 'joe', items },
    { businessId: 'no catalogue', items },
  ];
  const db = await databaseWith({ catalogues: [old], feeds });
  for (const step of [splitCatalogues, linkBoardsToGroups, linkBoardsToGroups]) await step(db);

  const [feed, other] = await db.collection('feeds').find().toArray();
  expect(feed.items[0]).toEqual(items[0]);
  // Stored boards hold these, so the way in which they are made can never change.
  expect(other.items[1].content.groupIds).toEqual(['g1cdlvff', 'gq2cjsh']);

  const { groupNames } = await db.collection('catalogues').findOne();
  let catalogue = addProduct({ ...old, groupNames }, 'leg', {
    name: 'Leg',
    group: 'lamb',
    priceCents: 1,
  });
  catalogue = renameGroup(renameGroup(catalogue, 'Lamb', 'Mutton'), 'Beef', 'Steak');
  expect(groupsOn(feed.items[1].content, catalogue)).toEqual(['Steak', 'Mutton']);
});
