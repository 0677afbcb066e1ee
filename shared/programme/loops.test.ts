import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { EMPTY_CATALOGUE, menuOf } from '../catalogue/catalogue.ts';
import { addProduct, changeInShop, changeProduct } from '../catalogue/edit-catalogue.ts';
import { anchorAt } from '../feed/anchor.ts';
import { screenItems } from '../feed/audience.ts';
import { linksOf, withFacts } from '../feed/from-catalogue.ts';
import { anchorIn, moveAllLoops, moveRestockedLoops, revisionIn } from './loops.ts';
import { compile } from './programme.ts';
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
const feedOf = (items) => ({
  revision: 1,
  items,
  timeZone,
  loops: { anchor: anchorAt(START), shops: {} },
});

function revise(move, feed, items, catalogue, now) {
  const facts = { links: linksOf(items, catalogue), boards: [] };
  const after = { revision: feed.revision + 1, items: withFacts(items, facts), timeZone };
  return { ...after, loops: move(feed.loops, feed, after, now) };
}

const sentTo = (feed, shopId) => ({
  revision: revisionIn(feed, shopId),
  items: screenItems(feed.items, START, shopId),
  timeZone,
  anchor: anchorIn(feed.loops, shopId),
});

function spanIn(feed, shopId, at) {
  const sent = sentTo(feed, shopId);
  return spanAt(compile(sent, shopId), sent.anchor, at);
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
      let feed = feedOf(items);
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
        feed = revise(shopId ? moveRestockedLoops : moveAllLoops, feed, items, catalogue, now);

        for (const [index, shop] of SHOPS.entries()) {
          const allowed = allowedIn(shop);
          const isNews = !shopId || String(allowed) !== String(allowedBefore[index]);
          const unchanged = sentTo(before, shop);
          expect(sentTo(feed, shop)).toMatchObject(
            isNews ? { revision: feed.revision } : unchanged,
          );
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
  let feed = revise(moveRestockedLoops, feedOf(items), items, soldOut, START + 3000);
  feed = revise(moveRestockedLoops, feed, items, stocked, START + 4000);
  feed = revise(moveAllLoops, feed, items, stocked, START + 5000);
  expect(Object.keys(feed.loops.shops)).toEqual(['north']);
  const unlinked = revise(moveAllLoops, feed, itemsOf([{}, {}]), stocked, START + 6000);
  expect(unlinked.loops.shops).toEqual({});
});

it('lets a player that does not know an item’s type go on when its time is over', () => {
  const items = itemsOf([{ type: 'menu', groups: [] }, {}]);
  const { anchor } = revise(moveAllLoops, feedOf(items), items, stocked, START).loops;
  expect(anchor.spans[0].itemId).toBe('item-0');
  const known = compile({ items: items.slice(1), timeZone });
  expect(spanAt(known, anchor, anchor.spans[0].endsAt).itemId).toBe('item-1');
});
