import { expect, test } from '@jest/globals';
import { fileForm, signUp } from '#server/testing/client.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addBoard, addProduct } from '#server/testing/shop.ts';
import { renameGroup } from '#shared/catalogue/edit-groups.ts';
import { productsOn } from '#shared/catalogue/groups.ts';
import { MAX_GROUP_IDS } from '#shared/catalogue/limits.ts';
import { operationSchema } from '#shared/feed/operation.ts';

const server = sharedServer();

/** `shown` goes by the board as it was first saved, so no later write to its feed can help. */
async function butcher(groups) {
  const owner = await signUp(server.url);
  const ribeye = await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  await addProduct(owner, { name: 'Shin', group: 'Beef' });
  await addProduct(owner);
  const board = await addBoard(owner, { groups });
  const catalogue = () => owner.ok('GET', '/api/catalogue');
  const send = (step, rows, query) =>
    owner.ok(
      'POST',
      `/api/price-list/${step}?${new URLSearchParams(query)}`,
      fileForm(['Name,Group,Price', ...rows.map((row) => `${row},4`)].join('\n'), 'list.csv'),
    );
  return {
    owner,
    ribeye,
    board,
    catalogue,
    shown: async () => productsOn(await catalogue(), board.content).map(({ name }) => name),
    named: async () => (await owner.feed()).items[0].content.groups,
    rename: (from, to) => owner.ok('POST', '/api/catalogue/rename-group', { from, to }),
    importRows: async (rows, options = {}) => {
      const query = { answers: 'moved:move', ...options };
      const { token, boards, errors } = await send('preview', rows, query);
      expect(errors).toEqual([]);
      await send('import', rows, { ...query, token });
      return boards;
    },
  };
}

test('a board follows a renamed group, and not a new one that takes the old name', async () => {
  const { owner, ribeye, board, catalogue, shown, named, rename } = await butcher(['beef']);
  expect(board.content).toMatchObject({ groups: ['Beef'], groupIds: [ribeye.groupId] });

  await rename('Beef', 'Steaks');
  await addProduct(owner, { name: 'Mince', group: 'Beef' });
  expect(await shown()).toEqual(['Ribeye', 'Shin']);
  expect((await catalogue()).products[0]).toMatchObject({
    group: 'Steaks',
    groupId: ribeye.groupId,
  });

  await owner.edit(board.id, { content: { title: 'Tonight' } });
  expect(await named()).toEqual(['Steaks']);
  await owner.edit(board.id, { content: { groups: ['Beef'] } });
  await rename('Beef', 'Minced');
  expect(await named()).toEqual(['Minced']);
});

test('a board keeps a group that is renamed, emptied and filled again', async () => {
  const { owner, catalogue, shown, rename } = await butcher(['Pies']);
  await rename('Pies', 'Pastries');
  await owner.ok('DELETE', `/api/products/${(await catalogue()).products[2].id}`);
  expect(await shown()).toEqual([]);
  await addProduct(owner, { name: 'Pasty', group: 'PASTRIES' });
  expect(await shown()).toEqual(['Pasty']);
});

test('a board waits for a group that does not exist yet, however that gets its name', async () => {
  const { owner, shown, named, rename } = await butcher(['Lamb', 'Bakes']);
  await addProduct(owner, { name: 'Leg', group: 'Lamb' });
  await rename('Lamb', 'Mutton');
  await rename('Pies', 'Bakes');
  await rename('Bakes', 'Oven');
  expect(await shown()).toEqual(['Pork pie', 'Leg']);
  expect(await named()).toEqual(['Mutton', 'Oven']);
});

test('an import that moves a whole group to a new name renames it', async () => {
  const { catalogue, shown, named, importRows } = await butcher(['Beef']);
  expect(await importRows(['Ribeye,Steaks', 'Shin,steaks'])).toEqual([]);
  expect(await shown()).toEqual(['Ribeye', 'Shin']);
  expect(await named()).toEqual(['Steaks']);
  expect((await catalogue()).groups).toEqual(['Steaks', 'Pies']);
});

test.each([
  ['splits its group', ['Ribeye,Steaks', 'Shin,Stewing'], {}, 2, []],
  ['merges its group into another', ['Ribeye,Pies', 'Shin,Pies'], {}, 2, []],
  ['moves one product', ['Ribeye,Steaks'], {}, 1, ['Shin']],
  ['renames what it keeps', ['Ribeye,Steaks'], { missing: 'remove' }, 1, ['Ribeye']],
])('a preview says what a board loses when a list %s', async (_, rows, options, lost, left) => {
  const { owner, shown, importRows } = await butcher(['Beef']);
  const { name: feed } = await owner.feed();
  expect(await importRows(rows, options)).toEqual([
    { title: 'Today', feed, lost, left: left.length },
  ]);
  expect(await shown()).toEqual(left);
});

test('undoing a board’s removal finds its group, though that was renamed meanwhile', async () => {
  const { owner, board, named, rename } = await butcher(['Beef']);
  const { businessId } = await server.db.collection('feeds').findOne({ _id: owner.feedId });
  await owner.remove(board.id);
  await rename('Beef', 'Steaks');

  const item = { content: board.content, groupIds: board.content.groupIds };
  const undo = operationSchema.parse({ kind: 'restore', id: board.id, itemId: board.id, item });
  await server.services.feeds.apply(businessId, owner.feedId, undo);
  expect(await named()).toEqual(['Steaks']);
});

test('a board keeps its group through more renames than the catalogue remembers', async () => {
  const { owner, named, rename } = await butcher(['Bakes']);
  const { businessId } = await server.db.collection('feeds').findOne({ _id: owner.feedId });
  await rename('Pies', 'Bakes');
  await rename('Bakes', 'Oven');
  expect(await named()).toEqual(['Oven']);

  const weeks = Array.from({ length: MAX_GROUP_IDS }, (_, week) => `Week ${week}`);
  await server.services.catalogues.revise(businessId, (start) =>
    weeks.reduce((old, name) => renameGroup(old, old.groups[0], name), start),
  );
  expect(await named()).toEqual(['Oven']);
  await rename('Oven', 'Hot');
  expect(await named()).toEqual(['Hot']);
});
