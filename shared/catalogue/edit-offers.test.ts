import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from '../core/parse.ts';
import { Refusal } from '../core/refusal.ts';
import { allAtOnce } from '../core/steps.ts';
import { EMPTY_CATALOGUE, menuOf } from './catalogue.ts';
import { changeCurrency } from './change-currency.ts';
import { addProduct, changeProduct, forgetShop, removeProduct } from './edit-catalogue.ts';
import { addOffer, changeOffer, removeOffer, termsFaultOf } from './edit-offers.ts';
import { MAX_ENDED_OFFERS, MAX_OFFER_ENTRIES, MAX_OFFERS } from './limits.ts';
import { newOfferSchema } from './offer-schemas.ts';

const STOCKED = [
  ['pie', 'each'],
  ['tart', 'each'],
  ['steak', 'kg'],
].reduce(
  (catalogue, [name, unit]) =>
    addProduct(catalogue, name, { name, group: 'All', priceCents: 400, unit }),
  EMPTY_CATALOGUE,
);
const PAST = '2020-01-01T00:00:00.000Z';
const withOffer = (fields, catalogue = STOCKED, id = 'o') =>
  addOffer(catalogue, id, parse(newOfferSchema, { productIds: ['pie'], ...fields }));

test.each([
  [{}, /one of these/],
  [{ count: 2 }, /one of these/],
  [{ priceCents: 1, percentOff: 5 }, /one of these/],
  [{ count: 2, percentOff: 5 }, /one of these/],
  [{ percentOff: 0 }, /more than 0/],
  [{ percentOff: 100.01 }, /at most 100/],
  [{ percentOff: 33.333 }, /two decimals/],
  [{ count: 1, priceCents: 1 }, /from 2 to 99/],
  [{ count: 2.5, priceCents: 1 }, /whole number/],
  [{ priceCents: -1 }, /from 0/],
  [{ priceCents: 1, productIds: [] }, /at least one product/],
  [{ priceCents: 1, productIds: ['pie', 'other'] }, /not in the catalogue/],
  [{ priceCents: 1, shopIds: [] }, /at least one shop/],
  [{ priceCents: 1, productIds: ['pie', 'steak'] }, /“pie” and “steak” are priced by different/],
  [{ count: 2, priceCents: 1, productIds: ['steak'] }, /“steak” is priced by weight/],
  [{ priceCents: 1, scheduleType: 'later' }, /choose a date/],
])('refuses %j', (fields, reason) => {
  expect(() => withOffer(fields)).toThrow(reason);
});

test('a change of kind leaves nothing of the former one, and a free product stays free', () => {
  const multiBuy = withOffer({ count: 3, priceCents: 900, name: 'Three', isPaused: true });
  const plain = { id: 'o', productIds: ['pie'], scheduleType: 'now' };
  const percent = changeOffer(multiBuy, 'o', { percentOff: 12.5, name: null, isPaused: false });
  expect(percent.offers).toEqual([{ ...plain, percentOff: 12.5 }]);
  expect(changeOffer(percent, 'o', { priceCents: 0 }).offers).toEqual([
    { ...plain, priceCents: 0 },
  ]);
  expect(changeOffer(multiBuy, 'o', { priceCents: 800 }).offers[0].count).toBe(3);
  expect(removeOffer(percent, 'o')).toEqual(STOCKED);
});

test('a unit waits for the offer that prices it to end, and the product then leaves that offer', () => {
  const running = withOffer({ priceCents: 300, productIds: ['pie', 'tart'] });
  expect(() => changeProduct(running, 'pie', { unit: 'kg' })).toThrow(/“pie, tart” sets a price/);
  const ended = changeOffer(running, 'o', { expiresAt: PAST });
  expect(changeProduct(ended, 'pie', { unit: 'kg' }).offers[0].productIds).toEqual(['tart']);
  const percent = withOffer({ percentOff: 10 });
  expect(changeProduct(percent, 'pie', { unit: 'kg' }).offers).toEqual(percent.offers);
});

test('a price keeps its figure in a new currency, and is not rounded unasked', () => {
  function inYen(priceCents, options?) {
    const steps = changeCurrency(withOffer({ priceCents }), { code: 'JPY', locale: 'ja' }, options);
    return allAtOnce(steps).offers[0].priceCents;
  }
  expect(inYen(300)).toBe(3);
  expect(() => inYen(250)).toThrow(/more decimals/);
  expect(inYen(250, { roundPrices: true })).toBe(3);
});

test('ended offers fill no limit, and only the latest are kept', () => {
  let catalogue = STOCKED;
  for (let day = 1; day <= MAX_ENDED_OFFERS + 5; day += 1) {
    const expiresAt = new Date(Date.UTC(2020, 0, day)).toISOString();
    catalogue = withOffer({ percentOff: 5, expiresAt }, catalogue, `ended-${day}`);
  }
  for (let count = 0; count < MAX_OFFERS; count += 1)
    catalogue = withOffer({ percentOff: 5 }, catalogue, `o${count}`);

  expect(catalogue.offers).toHaveLength(MAX_OFFERS + MAX_ENDED_OFFERS);
  expect(catalogue.offers[0].id).toBe('ended-6');
  expect(() => withOffer({ percentOff: 5 }, catalogue)).toThrow(/at most 200 offers/);
  expect(() => changeOffer(catalogue, 'ended-6', { expiresAt: null })).toThrow(/at most 200/);

  const shopIds = Array.from({ length: MAX_OFFER_ENTRIES }, (_, at) => `s${at}`);
  const wide = { productIds: ['pie'], percentOff: 5, shopIds };
  expect(() => addOffer(STOCKED, 'wide', wide)).toThrow(/at most 20,000 products and shops/);
});

test('whatever is edited or removed, offers stay whole and never spread to another shop', () => {
  const product = fc.constantFrom('pie', 'tart', 'steak');
  const shop = fc.constantFrom('north', 'south');
  const id = fc.constantFrom('a', 'b');
  const terms = fc.constantFrom({ priceCents: 1 }, { percentOff: 5 }, { count: 2, priceCents: 1 });
  const details = fc
    .tuple(terms, fc.uniqueArray(product, { minLength: 1 }), fc.uniqueArray(shop, { minLength: 1 }))
    .map(([kind, productIds, shopIds]) => ({ ...kind, productIds, shopIds }));
  const unit = fc.constantFrom({ unit: 'each' }, { unit: 'kg' });
  const edits = fc.oneof(
    fc.tuple(fc.constantFrom(addOffer, changeOffer), id, details),
    fc.tuple(fc.constant(changeProduct), product, unit),
    fc.tuple(fc.constant(removeProduct), product),
    fc.tuple(fc.constant(forgetShop), shop),
  );
  fc.assert(
    fc.property(fc.array(edits, { minLength: 5, maxLength: 15 }), (steps) => {
      let catalogue = STOCKED;
      for (const [edit, ...values] of steps) {
        try {
          catalogue = edit(catalogue, ...values);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        const known = catalogue.products.map((each) => each.id);
        for (const offer of catalogue.offers ?? []) {
          expect(termsFaultOf(offer, catalogue)).toBeUndefined();
          expect(offer.productIds.length * offer.shopIds.length).toBeGreaterThan(0);
          expect(known).toEqual(expect.arrayContaining(offer.productIds));
        }
        expect(menuOf(catalogue, 'west').offers).toBeUndefined();
      }
    }),
    { seed: 3, numRuns: 100 },
  );
});
