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

interface InShop {
  sold: Product;
  isLeftOut: boolean;
}

type InShops = (shopId: string) => InShop;

/** Shops with the same terms share one object, which then needs no comparing. */
function drawProduct({ overrides, ...sold }: CatalogueProduct): InShops {
  const usual = { sold, isLeftOut: false };
  if (overrides.length === 0) return () => usual;
  const byShop = new Map(overrides.map((own) => [own.shopId, own]));
  const byTerms = new Map<string, InShop>();
  return (shopId) => {
    const own = byShop.get(shopId);
    if (!own) return usual;
    const { priceCents = sold.priceCents, soldOut = sold.soldOut, isLeftOut = false } = own;
    const terms = `${priceCents} ${soldOut} ${isLeftOut}`;
    const inShop = byTerms.get(terms) ?? { sold: { ...sold, priceCents, soldOut }, isLeftOut };
    byTerms.set(terms, inShop);
    return inShop;
  };
}

// By product and not by override: a weak map with 150,000 keys slows every garbage collection.
const drawn = new WeakMap<CatalogueProduct, InShops>();

function termsIn(product: CatalogueProduct, shopId: string): InShop {
  let inShops = drawn.get(product);
  if (!inShops) drawn.set(product, (inShops = drawProduct(product)));
  return inShops(shopId);
}

export const productIn = (product: CatalogueProduct, shopId: string): Product =>
  termsIn(product, shopId).sold;

export const isLeftOutOf = (product: CatalogueProduct, shopId: string): boolean =>
  termsIn(product, shopId).isLeftOut;

/** In a business with one shop, that shop's own mark is the whole truth. */
export function isSoldOutEverywhere(product: Stocked, shopIds: Set<string>): boolean {
  const exceptions = shopsMarking(product).filter((id) => shopIds.has(id)).length;
  return exceptions === 0 ? product.soldOut : !product.soldOut && exceptions === shopIds.size;
}

const shownOrders = new WeakMap<Catalogue, CatalogueProduct[]>();

export function inShownOrder(catalogue: Catalogue): CatalogueProduct[] {
  const known = shownOrders.get(catalogue);
  if (known) return known;
  const { groups, products } = catalogue;
  const members = new Map(groups.map((group): [string, CatalogueProduct[]] => [group, []]));
  for (const product of products) members.get(product.group)?.push(product);
  const shown = [...members.values()].flat();
  shownOrders.set(catalogue, shown);
  return shown;
}

const unmarkedSets = new WeakMap<CatalogueOptionSet, OptionSet>();

export function optionSetIn(set: CatalogueOptionSet, shopId: string): OptionSet {
  const isMarked = set.choices.some(({ soldOut, overrides }) =>
    overrides.some((own) => own.shopId === shopId && own.soldOut === !soldOut),
  );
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
  const products: Product[] = [];
  const [groups, usedIds] = [new Set<string>(), new Set<string>()];
  for (const product of inShownOrder(catalogue)) {
    const { sold, isLeftOut } = termsIn(product, shopId);
    if (isLeftOut) continue;
    products.push(sold);
    groups.add(product.group);
    product.optionSetIds?.forEach((id) => usedIds.add(id));
  }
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
