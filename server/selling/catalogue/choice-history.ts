import { isDeepStrictEqual } from 'node:util';
import { idsOf, shopsMarking } from '#shared/catalogue/catalogue.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import type { CatalogueChoice, CatalogueOptionSet } from '#shared/catalogue/option-set.ts';
import type { Currency } from '#shared/core/money.ts';
import type { Change } from '#shared/identity/history-sentences.ts';
import { setsOf, surchargeOf } from '#shared/orders/unit-price.ts';
import { isReordered, retranslated } from './history-parts.ts';

type Pair<Value> = [old: Value, now: Value];
type Named = { name: string };

const nameIn = (set: Named, choice: Named): string => `${set.name}: ${choice.name}`;

const amounts = (
  [from, to]: Pair<number>,
  [before, after]: Pair<Catalogue>,
): Record<'from' | 'to', { cents: number; currency: Currency }> => ({
  from: { cents: from, currency: before.currency },
  to: { cents: to, currency: after.currency },
});

/** A shop is given by its id. */
function* choiceChanges(
  set: Named,
  [old, now]: Pair<CatalogueChoice>,
  catalogues: Pair<Catalogue>,
): Generator<Change> {
  const choice = nameIn(set, now);
  const product = choice;
  if (old.name !== now.name)
    yield { code: 'product-renamed', params: { from: nameIn(set, old), to: choice } };
  if (old.priceCents !== now.priceCents) {
    const params = { choice, ...amounts([old.priceCents, now.priceCents], catalogues) };
    yield { code: 'surcharge-changed', params };
  }
  if (old.isDefault !== now.isDefault)
    yield { code: now.isDefault ? 'default-set' : 'default-cleared', params: { choice } };
  if (!isDeepStrictEqual(old.allergens, now.allergens))
    yield {
      code: 'allergens-changed',
      params: { product, from: old.allergens, to: now.allergens },
    };
  for (const language of retranslated(old.translations, now.translations))
    yield { code: 'product-translated', params: { product, language } };

  if (old.soldOut !== now.soldOut) {
    yield { code: now.soldOut ? 'sold-out' : 'back-on-sale', params: { product } };
    return;
  }
  const [had, has] = [new Set(shopsMarking(old)), new Set(shopsMarking(now))];
  for (const shop of [...had, ...has].filter((id) => had.has(id) !== has.has(id))) {
    const isOut = has.has(shop) !== now.soldOut;
    yield { code: isOut ? 'sold-out-in-shop' : 'back-on-sale-in-shop', params: { product, shop } };
  }
}

function* oneSetsChanges(
  [old, now]: Pair<CatalogueOptionSet>,
  catalogues: Pair<Catalogue>,
): Generator<Change> {
  const { name: set, min, max } = now;
  if (old.name !== set) yield { code: 'product-renamed', params: { from: old.name, to: set } };
  for (const language of retranslated(old.translations, now.translations))
    yield { code: 'product-translated', params: { product: set, language } };
  if (old.min !== min || old.max !== max)
    yield { code: 'set-limits-changed', params: { set, min, max } };
  if (old.hasPriceColumns !== now.hasPriceColumns)
    yield {
      code: now.hasPriceColumns === false ? 'set-listed' : 'set-in-columns',
      params: { set },
    };

  const gone = new Map(old.choices.map((choice) => [choice.id, choice]));
  for (const choice of now.choices) {
    const former = gone.get(choice.id);
    gone.delete(choice.id);
    const price = { cents: choice.priceCents, currency: catalogues[1].currency };
    if (former) yield* choiceChanges(now, [former, choice], catalogues);
    else yield { code: 'choice-added', params: { choice: nameIn(now, choice), price } };
  }
  for (const choice of gone.values())
    yield { code: 'choice-removed', params: { choice: nameIn(now, choice) } };
  if (isReordered(idsOf(old.choices), idsOf(now.choices)))
    yield { code: 'choices-reordered', params: { set } };
}

export function* setChanges(before: Catalogue, after: Catalogue): Generator<Change> {
  const gone = new Map(before.optionSets?.map((set) => [set.id, set]));
  for (const now of after.optionSets ?? []) {
    const old = gone.get(now.id);
    gone.delete(now.id);
    if (!old) yield { code: 'set-added', params: { set: now.name } };
    else if (old !== now) yield* oneSetsChanges([old, now], [before, after]);
  }
  for (const { name } of gone.values()) yield { code: 'set-removed', params: { set: name } };
}

/** A product's sets, surcharges, piece, notice and tax rate. */
export function* sellingChanges(
  [old, now]: Pair<CatalogueProduct>,
  [before, after]: Pair<Catalogue>,
): Generator<Change> {
  const { name: product, unit, pieceWeight: weight, taxRate: rate = 'standard' } = now;
  if (old.taxRate !== now.taxRate) yield { code: 'tax-rate-changed', params: { product, rate } };
  if (old.pieceWeight !== weight) {
    yield weight
      ? { code: 'piece-weight-set', params: { product, unit, weight } }
      : { code: 'piece-weight-cleared', params: { product } };
  }
  if (old.noticeDays !== now.noticeDays) {
    yield now.noticeDays
      ? { code: 'notice-set', params: { product, days: now.noticeDays } }
      : { code: 'notice-cleared', params: { product } };
  }

  const [had, has] = [setsOf(old, before.optionSets), setsOf(now, after.optionSets)];
  for (const { id, name: set } of had)
    if (!idsOf(has).includes(id)) yield { code: 'set-taken', params: { product, set } };
  for (const set of has) {
    if (!idsOf(had).includes(set.id))
      yield { code: 'set-given', params: { product, set: set.name } };
    for (const choice of set.choices) {
      if (old.surcharges?.[choice.id] === now.surcharges?.[choice.id]) continue;
      const prices = amounts([surchargeOf(old, choice), surchargeOf(now, choice)], [before, after]);
      const params = { product, choice: nameIn(set, choice), ...prices };
      yield { code: 'own-surcharge-changed', params };
    }
  }
  if (isReordered(idsOf(had), idsOf(has))) yield { code: 'sets-reordered', params: { product } };
}
