import type { z } from 'zod';
import type { Offer } from './offer.ts';
import type { CatalogueChoice, CatalogueOptionSet, OptionSet } from './option-set.ts';
import type { catalogueReply, Menu, Product } from './product.ts';

/** One revision of all that a business sells. */
export type Catalogue = z.output<typeof catalogueReply>;
/** Its price, and whether it is sold out, hold in every shop that has no override. */
export type CatalogueProduct = Catalogue['products'][number];
export type Override = CatalogueProduct['overrides'][number];
/** What can sell out: a product or a choice. No two have the same id. */
export type Stocked = Pick<CatalogueProduct, 'id' | 'soldOut' | 'overrides'>;

export const EMPTY_CATALOGUE: Catalogue = {
  revision: 0,
  currency: { code: 'USD', locale: 'en-US' },
  groups: [],
  groupNames: {},
  products: [],
};

export const idsOf = (list: { id: string }[]): string[] => list.map(({ id }) => id);

export const choicesIn = ({ optionSets = [] }: Pick<Catalogue, 'optionSets'>): CatalogueChoice[] =>
  optionSets.flatMap(({ choices }) => choices);

export const countOverrides = (catalogue: Catalogue): number =>
  [...catalogue.products, ...choicesIn(catalogue)].reduce(
    (sum, { overrides }) => sum + overrides.length,
    0,
  );

/** An edit leaves the products that it neither changes nor moves as the same objects. */
export const touchedIn = (one: Catalogue, other: Catalogue): CatalogueProduct[] =>
  one.products.filter((product, at) => product !== other.products[at]);

/** The ids of the shops in which the opposite of a product's own `soldOut` holds. */
export const shopsMarking = (product?: Stocked): string[] =>
  product?.overrides.filter((own) => own.soldOut === !product.soldOut).map((own) => own.shopId) ??
  [];

/** Up to this many, a search is as quick as an index. */
const FEW_OVERRIDES = 8;
const overridesByShop = new WeakMap<Override[], Map<string, Override>>();

function overrideIn({ overrides }: CatalogueProduct, shopId: string): Override | undefined {
  if (overrides.length <= FEW_OVERRIDES) return overrides.find((own) => own.shopId === shopId);
  let index = overridesByShop.get(overrides);
  if (!index) {
    index = new Map(overrides.map((own) => [own.shopId, own]));
    overridesByShop.set(overrides, index);
  }
  return index.get(shopId);
}

// Hundreds of shops' menus share these, and a product that is the same object needs no comparing.
const drawn = new WeakMap<object, { from: CatalogueProduct; sold: Product }>();

export function productIn(product: CatalogueProduct, shopId: string): Product {
  const own = overrideIn(product, shopId);
  const known = drawn.get(own ?? product);
  if (known?.from === product) return known.sold;

  const { overrides: _others, ...usual } = product;
  const { priceCents = usual.priceCents, soldOut = usual.soldOut } = own ?? {};
  const sold = { ...usual, priceCents, soldOut };
  drawn.set(own ?? product, { from: product, sold });
  return sold;
}

/** In a business with one shop, that shop's own mark is the whole truth. */
export function isSoldOutEverywhere(product: Stocked, shopIds: Set<string>): boolean {
  const exceptions = shopsMarking(product).filter((id) => shopIds.has(id)).length;
  return exceptions === 0 ? product.soldOut : !product.soldOut && exceptions === shopIds.size;
}

export function inShownOrder({ groups, products }: Catalogue): CatalogueProduct[] {
  const members = new Map(groups.map((group): [string, CatalogueProduct[]] => [group, []]));
  for (const product of products) members.get(product.group)?.push(product);
  return [...members.values()].flat();
}

export const isLeftOutOf = (product: CatalogueProduct, shopId: string): boolean =>
  Boolean(overrideIn(product, shopId)?.isLeftOut);

const unmarkedSets = new WeakMap<CatalogueOptionSet, OptionSet>();

export function optionSetIn(set: CatalogueOptionSet, shopId: string): OptionSet {
  const isMarked = set.choices.some((choice) => shopsMarking(choice).includes(shopId));
  const known = !isMarked && unmarkedSets.get(set);
  if (known) return known;

  const { version: _version, ...fields } = set;
  const choices = set.choices.map(({ overrides, ...choice }) => ({
    ...choice,
    soldOut: overrides.find((own) => own.shopId === shopId)?.soldOut ?? choice.soldOut,
  }));
  const sold = { ...fields, choices };
  if (!isMarked) unmarkedSets.set(set, sold);
  return sold;
}

const offersIn = (offers: Offer[], shopId: string): Offer[] =>
  offers.flatMap(({ shopIds, ...offer }) =>
    offer.isPaused || (shopIds && !shopIds.includes(shopId)) ? [] : offer,
  );

// Each of a shop's screens and orders asks for its menu, and each board of a thousand feeds for one.
const menus = new WeakMap<Catalogue, Map<string, Menu>>();

/** The shop's tax and time zone are not the catalogue's to give. */
export function menuOf(catalogue: Catalogue, shopId: string): Menu {
  const byShop = menus.get(catalogue) ?? new Map<string, Menu>();
  const menu = byShop.get(shopId) ?? drawMenu(catalogue, shopId);
  menus.set(catalogue, byShop.set(shopId, menu));
  return menu;
}

function drawMenu(catalogue: Catalogue, shopId: string): Menu {
  const { optionSets = [], offers = [], groupHours = {}, ...rest } = catalogue;
  const products = inShownOrder(catalogue)
    .filter((product) => !isLeftOutOf(product, shopId))
    .map((product) => productIn(product, shopId));
  const groups = new Set(products.map(({ group }) => group));
  const usedIds = new Set(products.flatMap(({ optionSetIds = [] }) => optionSetIds));
  const usedSets = optionSets.filter(({ id }) => usedIds.has(id));
  const ownOffers = offersIn(offers, shopId);
  const hours = Object.entries(groupHours).filter(([id]) => groups.has(rest.groupNames[id] ?? ''));
  return {
    shopId,
    ...rest,
    groups: catalogue.groups.filter((group) => groups.has(group)),
    products,
    ...(hours.length > 0 && { groupHours: Object.fromEntries(hours) }),
    ...(usedSets.length > 0 && { optionSets: usedSets.map((set) => optionSetIn(set, shopId)) }),
    ...(ownOffers.length > 0 && { offers: ownOffers }),
  };
}
