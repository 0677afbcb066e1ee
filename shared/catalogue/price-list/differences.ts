// A preview is read off the result, so that it cannot say one thing and an import do another.
import type { Translate } from '../../core/message.ts';
import { formatMoney } from '../../core/money.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { localDateAt } from '../../schedule/zone.ts';
import { allergenList } from '../allergen-codes.ts';
import { idsOf, type Catalogue, type CatalogueProduct } from '../catalogue.ts';
import { productsOn, type Board } from '../groups.ts';
import type { Offer } from '../offer.ts';
import { mayBeSizes } from '../sizes.ts';
import { detailsOf } from './cells.ts';
import { rangeOf, setsOn } from './choices-cell.ts';
import { FIELDS, type Details, type Preview } from './preview.ts';
import type { NamedShop } from './roles.ts';
import { salesIn } from './sales.ts';
import { shortened } from './words.ts';

const MAX_SET_LENGTH = 1000;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** A product's sizes show whole prices, as a list of sizes does. */
function choicesInWords(t: Translate, catalogue: Catalogue, product: CatalogueProduct): string[] {
  const money = (cents: number): string => formatMoney(cents, catalogue.currency);
  let hasSizes = false;
  return setsOn(catalogue, product).map((set) => {
    const steps = set.choices.map(({ id, priceCents }) => product.surcharges?.[id] ?? priceCents);
    const isPlain = rangeOf(set) === '[1]';
    const isSizes = mayBeSizes(set) && !hasSizes && new Set(steps).size > 1;
    hasSizes ||= isSizes;
    const choices = set.choices.map(({ name, isDefault, allergens, soldOut }, place) => {
      const step = steps[place] ?? 0;
      return [
        isDefault ? `${name}*` : name,
        isSizes ? money(product.priceCents + step) : step > 0 && `+${money(step)}`,
        allergens.length > 0 && `(${allergenList(t, allergens)})`,
        soldOut && `(${t('Sold out')})`,
      ]
        .filter(Boolean)
        .join(' ');
    });
    const title = isPlain ? set.name : `${set.name} ${rangeOf(set)}`;
    return shortened(`${title}: ${choices.join(' · ')}`, MAX_SET_LENGTH);
  });
}

function offerOf(sale: Offer, timeZone = 'UTC'): Details['offer'] {
  const { priceCents, percentOff, scheduledDate: firstDay, expiresAt } = sale;
  const lastDay = expiresAt && localDateAt(Date.parse(expiresAt) - 1, timeZone);
  return { priceCents, percentOff, firstDay, lastDay };
}

/** The shops that differ, with their terms for `product`. */
function shopsOf(
  product: CatalogueProduct | undefined,
  [old, now]: [CatalogueProduct | undefined, CatalogueProduct],
  shops: NamedShop[],
): Details['shops'] {
  if (old?.overrides === now.overrides) return undefined;
  const termsIn = (each?: CatalogueProduct): Map<string, object> =>
    new Map(
      each?.overrides.map(({ shopId, priceCents, isLeftOut }) => [
        shopId,
        { priceCents, isLeftOut },
      ]),
    );
  const [had, has, own] = [termsIn(old), termsIn(now), termsIn(product)];
  const differing = shops.filter(
    ({ id }) => (had.has(id) || has.has(id)) && !isSame(had.get(id) ?? {}, has.get(id) ?? {}),
  );
  if (differing.length === 0) return undefined;
  return differing.map(({ id, name }) => ({ shopId: id, name, ...own.get(id) }));
}

/** `rows` has the row of each product that the list names, by its id. */
export function* differences(
  t: Translate,
  [old, result]: [Catalogue, Catalogue],
  rows: Map<string, number>,
  shops: (NamedShop & { timeZone: string })[],
): Steps<Pick<Preview, 'added' | 'changed' | 'newSets'>> {
  const shopIds = new Set(idsOf(shops));
  const [olds, news] = [old, result].map(
    ({ products }) => new Map(products.map((product) => [product.id, product])),
  );
  const sales = new Map([old, result].map((catalogue) => [catalogue, salesIn(catalogue)]));
  const found: Pick<Preview, 'added' | 'changed'> = { added: [], changed: [] };

  for (const [id, row] of rows) {
    const [was, now] = [olds?.get(id), news?.get(id)];
    if (!now) continue;
    const choiceFacts = (each?: CatalogueProduct): unknown =>
      each?.optionSetIds && [each.optionSetIds, each.surcharges, each.priceCents];
    const showsChoices = !isSame(choiceFacts(was), choiceFacts(now));
    function describe(product: CatalogueProduct, catalogue: Catalogue): Details {
      const sale = sales.get(catalogue)?.get(id);
      return {
        ...detailsOf(product, catalogue, shopIds),
        choices: showsChoices ? choicesInWords(t, catalogue, product) : undefined,
        offer: sale && offerOf(sale, shops[0]?.timeZone),
        shops: shopsOf(product, [was, now ?? product], shops),
      };
    }

    const after = describe(now, result);
    if (was) {
      const before = describe(was, old);
      const hasOtherSets = !isSame(
        [was.optionSetIds, was.surcharges],
        [now.optionSetIds, now.surcharges],
      );
      const fields = FIELDS.filter(
        (field) => !isSame(before[field], after[field]) || (field === 'choices' && hasOtherSets),
      );
      const repriced = new Set(after.shops?.map(({ shopId }) => shopId));
      const ownPrices = was.overrides.filter(
        (own) => own.priceCents !== undefined && !repriced.has(own.shopId),
      ).length;
      if (fields.length > 0) found.changed.push({ row, id, fields, before, after, ownPrices });
    } else found.added.push({ ...after, row });
    yield;
  }

  const oldSets = new Set(idsOf(old.optionSets ?? []));
  const newSets = (result.optionSets ?? [])
    .filter(({ id }) => !oldSets.has(id))
    .map(({ name, choices }) => ({ name, choices: choices.map((choice) => choice.name) }));
  return { ...found, newSets };
}

export function* boardLosses(
  [old, result]: [Catalogue, Catalogue],
  boards: Board[],
): Steps<Preview['boards']> {
  const losses = yield* mapInSteps(boards, (board) => {
    const kept = new Set(idsOf(productsOn(result, board)));
    const lost = productsOn(old, board).filter(({ id }) => !kept.has(id)).length;
    return { title: board.title, feed: board.feed, lost, left: kept.size };
  });
  return losses.filter(({ lost }) => lost > 0);
}
