import fc from 'fast-check';
import { newId } from '#server/platform/runtime/random.ts';
import { changeProduct, withOverrides } from '#shared/catalogue/edit-catalogue.ts';
import { addOptionSet } from '#shared/catalogue/edit-option-sets.ts';
import { newOptionSetSchema } from '#shared/catalogue/option-set-schemas.ts';
import { comparableName } from '#shared/core/name.ts';
import { setsOf, surchargeOf } from '#shared/orders/unit-price.ts';
import { shops } from './plan.ts';

const cents = fc.nat(2000);
const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });

function sets(text) {
  const name = text.map((written) => written.trim() || 'a');
  const allergens = fc.subarray(['Milk', 'Wheat', 'May contain nuts']);
  const choice = fc.record({ name, priceCents: cents, allergens });
  const selector = (each) => comparableName(each.name);
  return fc
    .record({
      name,
      min: fc.nat(1),
      max: fc.integer({ min: 1, max: 3 }),
      choices: fc.uniqueArray(choice, { minLength: 1, maxLength: 3, selector }),
    })
    .map((set) => {
      const choices = set.choices.with(0, { ...set.choices[0], isDefault: set.max === 2 });
      return newOptionSetSchema.parse({ ...set, hasPriceColumns: choices.length !== 2, choices });
    });
}

const terms = fc.record({ priceCents: maybe(cents), isLeftOut: maybe(fc.constant(true)) });
const extras = fc.record({
  setIds: fc.shuffledSubarray(['set0', 'set1', 'set2']),
  surcharge: maybe(cents),
  pieceWeight: maybe(fc.integer({ min: 10, max: 4000 })),
  noticeDays: maybe(fc.integer({ min: 1, max: 90 })),
  owns: fc.tuple(terms, terms),
});

/** The catalogue with any sets, surcharges, piece weights, notice and shops' own terms. */
export function withSelling(plain, text) {
  const each = fc.tuple(...plain.products.map(() => extras));
  return fc.tuple(fc.tuple(sets(text), sets(text), sets(text)), each).map(([made, all]) => {
    let catalogue = made.reduce((it, set, at) => addOptionSet(it, `set${at}`, set, newId), plain);
    for (const [place, { setIds, surcharge, pieceWeight, noticeDays }] of all.entries()) {
      const { id, unit } = plain.products[place];
      const choice = catalogue.optionSets.find((set) => set.id === setIds[0])?.choices[0];
      catalogue = changeProduct(catalogue, id, {
        optionSetIds: setIds,
        noticeDays,
        ...(choice && { surcharges: { [choice.id]: surcharge ?? null } }),
        ...(unit !== 'each' && { pieceWeight }),
      });
    }
    const products = catalogue.products.map((product, place) => {
      const owns = all[place].owns.map((own, at) => ({ shopId: shops[at].id, ...own }));
      return withOverrides(product, JSON.parse(JSON.stringify(owns)));
    });
    return { ...catalogue, products };
  });
}

/** How each product is sold, with no ids. */
export const sellingOf = ({ products, optionSets }) =>
  products.map((product) => ({
    taxRate: product.taxRate,
    pieceWeight: product.pieceWeight,
    noticeDays: product.noticeDays,
    overrides: product.overrides,
    sets: setsOf(product, optionSets).map(({ name, min, max, hasPriceColumns, choices }) => ({
      name,
      hasPriceColumns,
      range: [min, max],
      choices: choices.map((choice) => [
        choice.name,
        surchargeOf(product, choice),
        choice.isDefault,
        choice.allergenCodes ?? choice.allergens,
      ]),
    })),
  }));
