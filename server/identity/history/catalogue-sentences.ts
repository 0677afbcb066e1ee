import { isDeepStrictEqual } from 'node:util';
import { productIn, type Catalogue, type CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import type { Product, Unit } from '#shared/catalogue/product.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Steps } from '#shared/core/steps.ts';
import type { Shop } from '#shared/screens/shop.ts';

const PER: Record<Unit, string> = { each: '', kg: ' per kg', '100g': ' per 100 g' };
const DETAILS = { description: 'description', image: 'picture' } as const;

type Named = Pick<Shop, 'id' | 'name'>;

const priceOf = ({ priceCents, unit }: Product, currency: Currency): string =>
  formatMoney(priceCents, currency) + PER[unit];

const stockSentence = ({ name, soldOut }: Product, where: string): string =>
  soldOut ? `Marked “${name}” sold out ${where}.` : `Put “${name}” back on sale ${where}.`;

function productSentences(
  old: CatalogueProduct,
  product: CatalogueProduct,
  [oldCurrency, currency]: [Currency, Currency],
  shops: Named[],
): string[] {
  const { name, group } = product;
  const said: string[] = [];
  const sayPrice = (from: Product, to: Product, where = ''): unknown =>
    said.push(
      `Changed the price of “${name}”${where} from ${priceOf(from, oldCurrency)} to ${priceOf(to, currency)}.`,
    );

  if (old.name !== name) said.push(`Renamed “${old.name}” to “${name}”.`);
  if (old.priceCents !== product.priceCents || old.unit !== product.unit) sayPrice(old, product);
  if (old.soldOut !== product.soldOut) said.push(stockSentence(product, 'in every shop'));
  if (old.group !== group) said.push(`Moved “${name}” from “${old.group}” to “${group}”.`);
  const [had, has] = [old, product].map(({ allergens }) => allergens.join(', ') || 'none');
  if (had !== has) said.push(`Changed the allergens of “${name}” from ${had} to ${has}.`);
  for (const field of ['description', 'image'] as const) {
    if (old[field] !== product[field]) said.push(`Changed the ${DETAILS[field]} of “${name}”.`);
  }

  // Of hundreds of shops, most edits touch none.
  const touched =
    old.overrides === product.overrides ? [] : [...old.overrides, ...product.overrides];
  const overriding = new Set(touched.map(({ shopId }) => shopId));
  for (const shop of shops.filter(({ id }) => overriding.has(id))) {
    const ownPrice = ({ overrides }: CatalogueProduct): number | undefined =>
      overrides.find(({ shopId }) => shopId === shop.id)?.priceCents;
    const [from, to] = [productIn(old, shop.id), productIn(product, shop.id)];
    if (ownPrice(old) !== ownPrice(product)) {
      // Even with no new figure, it decides whether the shop follows the next change of price.
      const price = `price of ${priceOf(to, currency)} at ${shop.name}`;
      if (from.priceCents !== to.priceCents) sayPrice(from, to, ` at ${shop.name}`);
      else if (ownPrice(product) === undefined)
        said.push(`Put “${name}” back on its usual ${price}.`);
      else said.push(`Gave “${name}” its own ${price}.`);
    }
    if (old.soldOut === product.soldOut && from.soldOut !== to.soldOut)
      said.push(stockSentence(to, `at ${shop.name}`));
  }
  return said;
}

function isReordered(before: string[], after: string[]): boolean {
  const [was, is] = [new Set(before), new Set(after)];
  return !isDeepStrictEqual(
    before.filter((each) => is.has(each)),
    after.filter((each) => was.has(each)),
  );
}

/** By old name: groups whose products all went, together, to one that did not exist. */
function renamedGroups(before: Catalogue, after: Catalogue): Map<string, string> {
  const groupNow = new Map(after.products.map(({ id, group }) => [id, group]));
  const renamed = new Map<string, string>();
  for (const from of before.groups.filter((name) => !after.groups.includes(name))) {
    const members = before.products.filter(({ group }) => group === from);
    const [to, ...others] = new Set(members.map(({ id }) => groupNow.get(id)));
    if (to && others.length === 0 && !before.groups.includes(to)) renamed.set(from, to);
  }
  return renamed;
}

/** What one write did to a catalogue. */
export function* catalogueSentences(
  before: Catalogue,
  after: Catalogue,
  shops: Named[],
): Steps<string[]> {
  const { currency } = after;
  const old = new Map(before.products.map((product) => [product.id, product]));
  const kept = new Set(after.products.map(({ id }) => id));
  const renamed = renamedGroups(before, after);
  const said = [...renamed].map(([from, to]) => `Renamed the group “${from}” to “${to}”.`);

  if (before.currency.code !== currency.code)
    said.push(`Changed the currency from ${before.currency.code} to ${currency.code}.`);
  else if (before.currency.locale !== currency.locale)
    said.push(
      `Changed how prices are written, from ${before.currency.locale} to ${currency.locale}.`,
    );

  for (const product of after.products) {
    const was = old.get(product.id);
    if (!was) said.push(`Added “${product.name}” at ${priceOf(product, currency)}.`);
    else if (was !== product) {
      const regrouped = { ...was, group: renamed.get(was.group) ?? was.group };
      said.push(...productSentences(regrouped, product, [before.currency, currency], shops));
    }
    yield;
  }
  for (const { id, name } of before.products)
    if (!kept.has(id)) said.push(`Removed “${name}” from the catalogue.`);

  if (isReordered(before.groups, after.groups)) said.push('Changed the order of the groups.');
  if (isReordered([...old.keys()], [...kept])) said.push('Changed the order of the products.');
  return said;
}
