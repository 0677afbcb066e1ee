import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { EMPTY_CATALOGUE, menuOf } from '../catalogue/catalogue.ts';
import { addProduct, changeInShop, changeProduct } from '../catalogue/edit-catalogue.ts';
import { anchorAt } from '../feed/anchor.ts';
import { screenItems } from '../feed/audience.ts';
import { withCatalogue } from '../feed/from-catalogue.ts';
import { inShop } from '../feed/in-shop.ts';
import { compile } from './programme.ts';
import { reanchorShops } from './reanchor-shops.ts';
import { spanAt } from './spans.ts';

const START = Date.parse('2027-01-14T12:00:00Z');
const SHOPS = ['north', 'south', 'opened-later'];
const PRODUCTS = ['ribeye', 'pie'];
const timeZone = 'UTC';

const stocked = PRODUCTS.reduce(
  (catalogue, id) => addProduct(catalogue, id, { name: id, group: 'Meat', priceCents: 1 }),
  EMPTY_CATALOGUE,
);
const itemsOf = (specs) =>
  specs.map((content, index) => ({
    id: `item-${index}`,
    status: 'active',
    content: { type: 'image', scheduleType: 'now', ...content },
  }));

function revise(feed, items, catalogue, now, isLinked = true) {
  const after = { items: screenItems(withCatalogue(items, catalogue), now), timeZone };
  return { ...after, ...reanchorShops(feed, after, now, isLinked) };
}

function spanIn(feed, shopId, at) {
  const own = inShop(feed, shopId);
  return spanAt(compile(feed, shopId), own.anchor, at);
}

const specs = fc.array(
  fc.record({
    productId: fc.constantFrom(undefined, ...PRODUCTS),
    durationSeconds: fc.integer({ min: 3, max: 20 }),
  }),
  { minLength: 1, maxLength: 5 },
);
const taps = fc.array(
  fc.record({
    afterMs: fc.integer({ min: 0, max: 40_000 }),
    productId: fc.constantFrom(...PRODUCTS),
    shopId: fc.constantFrom(undefined, 'north', 'south'),
    soldOut: fc.boolean(),
  }),
  { maxLength: 10 },
);

it('takes an advert off at once where its product runs out, and disturbs nothing else', () => {
  fc.assert(
    fc.property(specs, taps, (contents, changes) => {
      const items = itemsOf(contents);
      let [catalogue, now] = [stocked, START];
      let feed = { items, timeZone, anchor: anchorAt(START) };
      const allowedIn = (shopId) => {
        const gone = menuOf(catalogue, shopId).products.filter(({ soldOut }) => soldOut);
        const kept = items.filter(
          ({ content }) => !gone.some(({ id }) => id === content.productId),
        );
        return kept.map(({ id }) => id);
      };

      for (const { afterMs, productId, shopId, soldOut } of changes) {
        const [before, allowedBefore] = [feed, SHOPS.map(allowedIn)];
        now += afterMs;
        catalogue = shopId
          ? changeInShop(catalogue, productId, { shopId, soldOut })
          : changeProduct(catalogue, productId, { soldOut });
        feed = revise(feed, items, catalogue, now);

        for (const [index, shop] of SHOPS.entries()) {
          const allowed = allowedIn(shop);
          const ahead = (whole) =>
            [0, 1500, 9000, 100_000].map((ms) => spanIn(whole, shop, now + ms));
          const [was, is] = [ahead(before), ahead(feed)];
          for (const { itemId } of is)
            expect(allowed.length > 0 ? allowed : [undefined]).toContain(itemId);
          const runsOn = allowed.includes(was[0].itemId);
          const isUnaffected = runsOn && String(allowed) === String(allowedBefore[index]);
          const kept = isUnaffected ? was.length : Number(runsOn);
          expect(is.slice(0, kept)).toEqual(was.slice(0, kept));
        }
      }
    }),
    { seed: 7, numRuns: 150 },
  );
});

it('keeps a shop apart once its product is back, until the feed has no link', () => {
  const items = itemsOf([{ productId: 'ribeye' }, {}]);
  const soldOut = changeInShop(stocked, 'ribeye', { shopId: 'north', soldOut: true });
  let feed = revise({ items, timeZone, anchor: anchorAt(START) }, items, soldOut, START + 3000);
  feed = revise(feed, items, stocked, START + 4000);
  expect(feed.shopAnchors.map(({ shopId }) => shopId)).toEqual(['north']);
  expect(revise(feed, items, stocked, START + 5000, false)).not.toHaveProperty('shopAnchors');
});

it('lets a player that knows no boards go on when the board’s time is over', () => {
  const items = itemsOf([{ type: 'menu', groups: [] }, {}]);
  const { anchor } = revise({ items, timeZone, anchor: anchorAt(START) }, items, stocked, START);
  expect(anchor.spans[0].itemId).toBe('item-0');
  const known = { items: items.slice(1), timeZone };
  expect(spanAt(compile(known), anchor, anchor.spans[0].endsAt).itemId).toBe('item-1');
});
