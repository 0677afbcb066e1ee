// Pure edits, each of which leaves a catalogue whole. The service gives the result its revision.
import { msg, type Message, type Translate } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import type { Schedule } from '../schedule/schedule.ts';
import { allergenList, withCodes } from './allergen-codes.ts';
import type { Expected, NewProduct, ProductChanges } from './catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct, Override, Stocked } from './catalogue.ts';
import { withTranslations } from './edit-translations.ts';
import { fitOffersTo, withoutShopInOffers } from './fit-offers.ts';
import { idsByKey, nameKey, newGroupId } from './groups.ts';
import { MAX_GROUP_IDS, MAX_GROUPS, MAX_PRODUCTS } from './limits.ts';
import { pieceWeightOf } from './piece-weight.ts';
import { unitName } from './price-words.ts';
import { withChoices } from './product-choices.ts';

/** A catalogue with no second names has no such field. */
export function withGroupTranslations<Listing extends Pick<Catalogue, 'groupTranslations'>>(
  { groupTranslations: _former, ...catalogue }: Listing,
  entries: [id: string, translations: Record<string, { name?: string }>][],
): Omit<Listing, 'groupTranslations'> & Pick<Catalogue, 'groupTranslations'> {
  return entries.length > 0
    ? { ...catalogue, groupTranslations: Object.fromEntries(entries) }
    : catalogue;
}

/** Nor has one with no hours. */
export function withGroupHours(
  { groupHours: _former, ...catalogue }: Catalogue,
  entries: [id: string, hours: Schedule][],
): Catalogue {
  return entries.length > 0 ? { ...catalogue, groupHours: Object.fromEntries(entries) } : catalogue;
}

/** Groups follow from the products' `group`: a new one goes last, and an emptied one goes. */
export function withProducts(catalogue: Catalogue, products: CatalogueProduct[]): Catalogue {
  const keys = new Map(
    [...new Set(products.map(({ group }) => group))].map((name) => [name, nameKey(name)]),
  );
  const used = new Set(keys.values());
  if (products.length > MAX_PRODUCTS) {
    throw new Refusal(
      'limit-reached',
      msg('A catalogue can have at most {limit} products.', { limit: MAX_PRODUCTS }),
    );
  }
  if (used.size > MAX_GROUPS) {
    throw new Refusal(
      'limit-reached',
      msg('A catalogue can have at most {limit} groups.', { limit: MAX_GROUPS }),
    );
  }

  const ids = idsByKey(catalogue.groupNames);
  const known = { ...catalogue.groupNames };
  const groups = new Map<string, { group: string; groupId: string }>();
  for (const group of [...catalogue.groups, ...keys.keys()]) {
    const key = keys.get(group) ?? nameKey(group);
    if (!used.has(key) || groups.has(key)) continue;
    const groupId = ids.get(key) ?? newGroupId(known, group);
    known[groupId] = group;
    groups.set(key, { group, groupId });
  }

  // The ids in use come first, so that they are the last to be forgotten.
  const inUse = [...groups.values()];
  const keptIds = new Set([...inUse.map(({ groupId }) => groupId), ...Object.keys(known)]);
  const names = [...keptIds].slice(0, MAX_GROUP_IDS).map((id): [string, string] => {
    const name = known[id] ?? '';
    return [id, groups.get(nameKey(name))?.group ?? name];
  });
  const groupNames = Object.fromEntries(names);
  const translated = Object.entries(catalogue.groupTranslations ?? {});
  const hours = Object.entries(catalogue.groupHours ?? {}).filter(([id]) => id in groupNames);
  return {
    ...withGroupTranslations(
      withGroupHours(fitOffersTo(products, catalogue), hours),
      translated.filter(([id]) => id in groupNames),
    ),
    groups: inUse.map(({ group }) => group),
    groupNames,
    products: products.map((product) => {
      const { group, groupId } = groups.get(keys.get(product.group) ?? '') ?? product;
      const isSame = group === product.group && groupId === product.groupId;
      return isSame ? product : { ...product, group, groupId };
    }),
  };
}

export function requireProduct({ products }: Catalogue, productId: string): CatalogueProduct {
  const product = products.find(({ id }) => id === productId);
  if (!product) throw new Refusal('product-not-found');
  return product;
}

function newsOf(field: keyof NonNullable<Expected>, now: string): Message {
  if (field === 'currency')
    return msg('Someone else has changed the currency to {now}. Check that, then save again.', {
      now,
    });
  if (field === 'optionSetIds')
    return msg('Someone else has changed this product’s choices. Check them, then save again.');
  if (field === 'unit')
    return msg('Someone else has changed the unit to {now}. Check that, then save again.', { now });
  return now
    ? msg('Someone else has changed the allergens to {now}. Check that, then save again.', { now })
    : msg('Someone else has changed the allergens to none. Check that, then save again.');
}

/**
 * A price means something else under another unit or currency, and a list of allergens replaces a
 * colleague's. What is already as `changes` would leave it passes, so a resend is harmless.
 */
export function requireExpected(
  t: Translate,
  catalogue: Catalogue,
  productId: string,
  expected: Expected = {},
  changes: ProductChanges = {},
): void {
  const { unit, allergens, optionSetIds = [] } = requireProduct(catalogue, productId);
  const now = { currency: catalogue.currency.code, unit, allergens, optionSetIds };
  const wanted = { ...expected, ...changes };
  for (const field of ['currency', 'unit', 'allergens', 'optionSetIds'] as const) {
    const isNow = (value: unknown): boolean => JSON.stringify(value) === JSON.stringify(now[field]);
    if (!expected[field] || isNow(expected[field]) || isNow(wanted[field])) continue;
    const words = {
      currency: now.currency,
      unit: unitName(t, unit),
      allergens: allergenList(t, allergens),
      optionSetIds: '',
    };
    throw new Refusal('item-changed', newsOf(field, words[field]));
  }
}

export const withOverrides = <Item extends Stocked>(
  product: Item,
  overrides: Override[],
): Item => ({
  ...product,
  overrides: overrides
    .filter((each) => (each.priceCents ?? each.soldOut ?? each.isLeftOut) !== undefined)
    .sort((one, other) => (one.shopId < other.shopId ? -1 : 1)),
});

/** Its overrides without their sold-out marks, which are stored apart. */
export const ownTermsOf = ({ overrides }: Stocked): Override[] =>
  overrides.flatMap(({ soldOut: _mark, ...own }) =>
    (own.priceCents ?? own.isLeftOut) === undefined ? [] : own,
  );

export const ownPricesOf = ({ overrides }: Stocked): Override[] =>
  overrides.filter(({ priceCents }) => priceCents !== undefined);

/** Leaves its sets and surcharges alone, since only `withChoices` can check those. */
export function changed(product: CatalogueProduct, changes: ProductChanges): CatalogueProduct {
  // A shop's 3.90 per 100 g would otherwise become 3.90 per kg, with nobody told.
  if (changes.unit && changes.unit !== product.unit && ownPricesOf(product).length > 0) {
    throw new Refusal(
      'invalid-input',
      msg(
        'A shop has its own price for “{name}”. Put that shop back to the catalogue’s price before changing the unit.',
        { name: product.name },
      ),
    );
  }
  const { optionSetIds: _ids, surcharges: _surcharges, ...own } = changes;
  const {
    image,
    taxRate,
    noticeDays,
    pieceWeight: _weight,
    allergenCodes: _codes,
    translations: _texts,
    ...rest
  } = { ...product, ...own };
  const pieceWeight = pieceWeightOf(product, rest.unit, changes.pieceWeight);
  const translations = withTranslations(product.translations, changes.translations);
  const edited = {
    ...rest,
    ...withCodes(rest.allergens),
    ...(image && { image }),
    ...(taxRate && taxRate !== 'standard' && { taxRate }),
    ...(pieceWeight && { pieceWeight }),
    ...(noticeDays && { noticeDays }),
    ...(translations && { translations }),
  };
  return changes.soldOut === undefined ? edited : { ...edited, overrides: ownTermsOf(product) };
}

/** `withProducts` gives it its group's id. */
export function newProduct(id: string, details: NewProduct): CatalogueProduct {
  const { name, group, priceCents } = details;
  const plain = { groupId: '', description: '', allergens: [], soldOut: false, overrides: [] };
  return changed({ id, name, group, priceCents, unit: 'each', ...plain }, details);
}

/** An id that is there already changes nothing, so a resend is harmless. */
export function addProduct(catalogue: Catalogue, id: string, details: NewProduct): Catalogue {
  if (catalogue.products.some((product) => product.id === id)) return catalogue;
  const product = withChoices(catalogue, newProduct(id, details), details);
  return withProducts(catalogue, [...catalogue.products, product]);
}

/** A product that changes group goes last in its new one. */
export function changeProduct(
  catalogue: Catalogue,
  id: string,
  changes: ProductChanges,
): Catalogue {
  const old = requireProduct(catalogue, id);
  const product = withChoices(catalogue, changed(old, changes), changes);
  const products = catalogue.products.map((each) => (each === old ? product : each));
  const edited = withProducts(catalogue, products);
  const staysInGroup = nameKey(changes.group ?? old.group) === nameKey(old.group);
  return staysInGroup ? edited : moveProduct(edited, id);
}

export function removeProduct(catalogue: Catalogue, id: string): Catalogue {
  const removed = requireProduct(catalogue, id);
  const products = catalogue.products.filter((each) => each !== removed);
  return withProducts(catalogue, products);
}

/** Within its group. A stale tab may name a neighbour that has left; the product then goes last. */
export function moveProduct(catalogue: Catalogue, id: string, beforeId?: string): Catalogue {
  const moved = requireProduct(catalogue, id);
  if (beforeId === id) return catalogue;
  const products = catalogue.products.filter((each) => each !== moved);
  const place = products.findIndex((each) => each.id === beforeId && each.group === moved.group);
  products.splice(place === -1 ? products.length : place, 0, moved);
  return { ...catalogue, products };
}

/** A null price returns the shop to the catalogue's. */
type ShopChange = Omit<Override, 'priceCents'> & { priceCents?: number | null };

export function changeInShop(catalogue: Catalogue, id: string, change: ShopChange): Catalogue {
  const product = requireProduct(catalogue, id);
  const old = product.overrides.find(({ shopId }) => shopId === change.shopId);
  const { shopId, priceCents = null, soldOut = product.soldOut, isLeftOut } = { ...old, ...change };
  const own: Override = { shopId };
  if (priceCents !== null) own.priceCents = priceCents;
  if (soldOut !== product.soldOut) own.soldOut = soldOut;
  if (isLeftOut) own.isLeftOut = true;
  const edited = withOverrides(product, [...product.overrides.filter((each) => each !== old), own]);
  const products = catalogue.products.map((each) => (each === product ? edited : each));
  return { ...catalogue, products };
}

export function forgetShop(catalogue: Catalogue, shopId: string): Catalogue {
  const isElsewhere = (override: Override): boolean => override.shopId !== shopId;
  const forget = <Item extends Stocked>(item: Item): Item =>
    item.overrides.every(isElsewhere)
      ? item
      : withOverrides(item, item.overrides.filter(isElsewhere));
  const optionSets = catalogue.optionSets?.map((set) => ({
    ...set,
    choices: set.choices.map(forget),
  }));
  return {
    ...withoutShopInOffers(catalogue, shopId),
    products: catalogue.products.map(forget),
    ...(optionSets && { optionSets }),
  };
}
