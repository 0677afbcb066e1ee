import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { EMPTY_CATALOGUE, menuOf } from '../catalogue/catalogue.ts';
import { addProduct } from '../catalogue/edit-catalogue.ts';
import { productsOn } from '../catalogue/groups.ts';
import { onSaleAt } from '../orders/on-sale.ts';
import { anchorIn, moveAllLoops } from '../programme/loops.ts';
import { compile, itemsOnAir } from '../programme/programme.ts';
import { spanAt } from '../programme/spans.ts';
import { anchorAt } from './anchor.ts';
import { screenItems } from './audience.ts';
import { countPages } from './board-pages.ts';
import { boardsOf, withFacts } from './from-catalogue.ts';
import { hoursOfItems } from './item-hours.ts';

// The week in which Europe's clocks go forward.
const START = Date.parse('2027-03-25T00:00:00Z');
const GROUPS = ['Breakfast', 'Lunch', 'Night'];
const SHOPS = [
  { id: 'berlin', timeZone: 'Europe/Berlin' },
  { id: 'potsdam', timeZone: 'Europe/Berlin' },
  { id: 'boston', timeZone: 'America/New_York' },
];
const timeZone = 'Asia/Tokyo';

const stocked = Array.from({ length: 36 }).reduce<typeof EMPTY_CATALOGUE>(
  (catalogue, _, at) =>
    addProduct(catalogue, `p${at}`, { name: `P${at}`, group: GROUPS[at % 3], priceCents: 1 }),
  EMPTY_CATALOGUE,
);
const groupIdOf = (name) => stocked.products.find(({ group }) => group === name).groupId;
const itemOf = (id, content) => ({
  id,
  status: 'active',
  content: { scheduleType: 'now', ...content },
});
const ITEMS = [
  itemOf('all', { type: 'menu', groups: [] }),
  itemOf('day', { type: 'menu', groups: ['Breakfast', 'Lunch'] }),
  itemOf('advert', { type: 'image', productId: 'p0' }),
];

function feedFor(hours, leftOut) {
  const groupHours = Object.fromEntries(
    GROUPS.flatMap((name, at) => (hours[at] ? [[groupIdOf(name), hours[at]]] : [])),
  );
  const products = stocked.products.map((product) => ({
    ...product,
    overrides: leftOut
      .filter(([, group]) => group === product.group)
      .map(([shopId]) => ({ shopId, isLeftOut: true })),
  }));
  const catalogue = { ...stocked, groupHours, products };
  const facts = { links: [], boards: boardsOf(ITEMS, catalogue) };
  const timed = { ...facts, hours: hoursOfItems(withFacts(ITEMS, facts), catalogue, SHOPS) };
  return { catalogue, feed: { revision: 2, timeZone, items: withFacts(ITEMS, timed) } };
}

const daily = (scheduledTime, scheduledEndTime, weekdays?) => ({
  scheduleType: 'daily',
  scheduledTime,
  scheduledEndTime,
  weekdays,
});
const time = fc.constantFrom('00:00', '02:30', '07:00', '11:00', '14:30', '22:00');
const weekdays = fc.option(fc.subarray([1, 4, 5, 6, 7], { minLength: 1 }), { nil: undefined });
const anyHours = fc.option(fc.tuple(time, time, weekdays).map((parts) => daily(...parts)));
const anyLeftOut = fc.uniqueArray(
  fc.tuple(fc.constantFrom(...SHOPS.map(({ id }) => id)), fc.constantFrom(...GROUPS)),
  { selector: String },
);
const anyInstant = fc
  .tuple(fc.nat(7 * 48), fc.constantFrom(0, -1))
  .map(([halfHours, ms]) => START + halfHours * 1_800_000 + ms);

it('plays an item exactly while its shop sells what it shows, with time for its pages', () => {
  const hours = fc.tuple(anyHours, anyHours, anyHours);
  fc.assert(
    fc.property(hours, anyLeftOut, anyInstant, (groupHours, leftOut, at) => {
      const { catalogue, feed } = feedFor(groupHours, leftOut);
      const before = { revision: 1, timeZone, items: [] };
      const loops = moveAllLoops({ anchor: anchorAt(0), shops: {} }, before, feed, START - 9000);
      for (const shop of SHOPS) {
        const sold = onSaleAt({ ...menuOf(catalogue, shop.id), timeZone: shop.timeZone }, at);
        const shownBy = ({ content }) =>
          content.groups
            ? productsOn(sold, content)
            : sold.products.filter(({ id }) => id === 'p0');
        const sent = screenItems(feed.items, START, shop.id);
        const programme = compile({ timeZone, items: sent });
        const onAir = itemsOnAir(programme, at);

        const due = ITEMS.filter((item) => shownBy(item).length > 0).map(({ id }) => id);
        expect(onAir.map(({ id }) => id)).toEqual(due);
        for (const item of onAir.filter(({ content }) => content.type === 'menu'))
          expect(item.content.pages).toBeGreaterThanOrEqual(countPages(shownBy(item)));
        expect(JSON.stringify(sent)).not.toMatch(/berlin|potsdam|boston|York/i);

        // The screen finds the same place in the loop as the server.
        const anchor = anchorIn(loops, shop.id);
        const span = spanAt(programme, anchor, at);
        expect(span).toEqual(spanAt(compile(feed, shop.id), anchor, at));
        expect(due.length > 0 ? due : [undefined]).toContain(span.itemId);
      }
    }),
    { seed: 7, numRuns: 80 },
  );
});

it('times a board for the most that each shop shows at once', () => {
  const pagesOf = ({ feed }) =>
    SHOPS.map(({ id }) => screenItems(feed.items, START, id)[0].content.pages);
  const [breakfast, lunch] = [daily('07:00', '11:00'), daily('11:00', '14:30')];

  expect(pagesOf(feedFor([], []))).toEqual([3, 3, 3]);
  expect(pagesOf(feedFor([breakfast, lunch], []))).toEqual([2, 2, 2]);
  expect(pagesOf(feedFor([breakfast, lunch], [['berlin', 'Night']]))).toEqual([1, 2, 2]);
});
