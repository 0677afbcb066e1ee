import { expect, test } from '@jest/globals';
import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { addProduct, changeProduct, removeProduct } from '#shared/catalogue/edit-catalogue.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { createEditStore } from './edit-store.ts';

const STOCKED = ['pie', 'ham'].reduce(
  (catalogue, name) => addProduct(catalogue, name, { name, group: 'Deli', priceCents: 100 }),
  EMPTY_CATALOGUE,
);

function setUp() {
  const store = createEditStore();
  const sent = [];
  const hear = (revision, catalogue) =>
    store.getState().hear(structuredClone({ ...catalogue, revision }));
  hear(1, STOCKED);
  return {
    sent,
    hear,
    shown: () => store.getState().shown,
    prices: () => store.getState().shown.products.map(({ priceCents }) => priceCents),
    reprice: (priceCents) => {
      const reply = {};
      const answered = new Promise((accept, refuse) => Object.assign(reply, { accept, refuse }));
      const done = store.getState().edit({
        apply: (catalogue) => changeProduct(catalogue, 'pie', { priceCents }),
        send() {
          sent.push(priceCents);
          return answered;
        },
      });
      return { ...reply, done };
    },
  };
}

test('an edit shows at once, and until a snapshot holds it', async () => {
  const { hear, prices, reprice } = setUp();
  const edit = reprice(250);
  expect(prices()).toEqual([250, 100]);
  edit.accept({ revision: 3 });
  await edit.done;

  hear(2, changeProduct(STOCKED, 'ham', { priceCents: 900 }));
  expect(prices()).toEqual([250, 900]);
  hear(4, changeProduct(STOCKED, 'pie', { priceCents: 275 }));
  expect(prices()).toEqual([275, 100]);
});

test('edits are sent in turn, and one that is refused is taken back', async () => {
  const { sent, prices, reprice } = setUp();
  const [first, second] = [reprice(200), reprice(300)];
  await Promise.resolve();
  expect(sent).toEqual([200]);

  first.refuse(new Refusal('disk-full'));
  await expect(first.done).rejects.toThrow(/disk is full/);
  expect([sent, prices()]).toEqual([
    [200, 300],
    [300, 100],
  ]);
  second.refuse(new Refusal('disk-full'));
  await expect(second.done).rejects.toThrow(/disk is full/);
  expect(prices()).toEqual([100, 100]);
});

test('an edit to a product that someone has removed shows nothing', () => {
  const { hear, prices, reprice } = setUp();
  reprice(250);
  hear(2, removeProduct(STOCKED, 'pie'));
  expect(prices()).toEqual([100]);
});

test('what a snapshot does not change keeps its identity, so its row is not rendered', () => {
  const { hear, shown } = setUp();
  const before = shown();
  hear(2, changeProduct(STOCKED, 'pie', { priceCents: 250 }));
  expect(shown().products[0]).not.toBe(before.products[0]);
  expect(shown().products[1]).toBe(before.products[1]);
  expect(shown().currency).toBe(before.currency);
});
