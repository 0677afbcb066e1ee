import { isDeepStrictEqual } from 'node:util';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { idsOf, isLeftOutOf, touchedIn } from '#shared/catalogue/catalogue.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Steps } from '#shared/core/steps.ts';
import type { Price } from '#shared/identity/catalogue-sentences.ts';
import type { Change, ChangeCode, ParamsOf } from '#shared/identity/history-sentences.ts';
import { MAX_CHANGES } from '#shared/identity/history.ts';
import { sellingChanges, setChanges } from './choice-history.ts';
import { isReordered, retranslated } from './history-parts.ts';
import { offerChanges } from './offer-history.ts';

const change = <Code extends ChangeCode>(code: Code, params: ParamsOf<Code>): Change =>
  ({ code, params }) as Change;

type Terms = Pick<Product, 'priceCents' | 'unit' | 'soldOut'> & { ownCents?: number };

// Not `productIn`, which remembers each answer: so many weak entries make a long pause to collect.
function termsIn({ priceCents, unit, soldOut, overrides }: CatalogueProduct, shop: string): Terms {
  const own = overrides.find(({ shopId }) => shopId === shop);
  const ownCents = own?.priceCents;
  return { ownCents, priceCents: ownCents ?? priceCents, unit, soldOut: own?.soldOut ?? soldOut };
}

const priceOf = ({ priceCents, unit }: Terms, { currency }: Catalogue): Price => ({
  cents: priceCents,
  unit,
  currency,
});

/** A shop is given by its id. */
function* productChanges(
  [old, now]: [CatalogueProduct, CatalogueProduct],
  before: Catalogue,
  after: Catalogue,
): Generator<Change> {
  const product = now.name;
  const prices = (from: Terms, to: Terms): Record<'from' | 'to', Price> => ({
    from: priceOf(from, before),
    to: priceOf(to, after),
  });
  const group = after.groupNames[old.groupId] ?? old.group;

  if (old.name !== product) yield change('product-renamed', { from: old.name, to: product });
  if (old.priceCents !== now.priceCents || old.unit !== now.unit)
    yield change('price-changed', { product, ...prices(old, now) });
  if (old.soldOut !== now.soldOut)
    yield change(now.soldOut ? 'sold-out' : 'back-on-sale', { product });
  if (group !== now.group)
    yield change('product-regrouped', { product, from: group, to: now.group });
  if (!isDeepStrictEqual(old.allergens, now.allergens))
    yield change('allergens-changed', { product, from: old.allergens, to: now.allergens });
  if (old.description !== now.description) yield change('product-description-changed', { product });
  for (const language of retranslated(old.translations, now.translations))
    yield change('product-translated', { product, language });
  if (old.image !== now.image) yield change('product-picture-changed', { product });
  yield* sellingChanges([old, now], [before, after]);

  // Of hundreds of shops, most edits touch one or none.
  const [had, has] = [new Set(old.overrides), new Set(now.overrides)];
  const touched = [...had, ...has].filter((own) => had.has(own) !== has.has(own));
  for (const shop of new Set(touched.map(({ shopId }) => shopId))) {
    const [from, to] = [termsIn(old, shop), termsIn(now, shop)];
    if (from.ownCents !== to.ownCents) {
      // Even with no new figure, it decides whether the shop follows the next change of price.
      const code = to.ownCents === undefined ? 'own-price-cleared' : 'own-price-set';
      yield from.priceCents === to.priceCents
        ? change(code, { product, shop, price: priceOf(to, after) })
        : change('price-changed-in-shop', { product, shop, ...prices(from, to) });
    }
    const isLeftOut = isLeftOutOf(now, shop);
    if (isLeftOut !== isLeftOutOf(old, shop))
      yield change(isLeftOut ? 'left-out-of-shop' : 'brought-into-shop', { product, shop });
    if (old.soldOut === now.soldOut && from.soldOut !== to.soldOut)
      yield change(to.soldOut ? 'sold-out-in-shop' : 'back-on-sale-in-shop', { product, shop });
  }
}

function* findChanges(
  before: Catalogue,
  after: Catalogue,
  add: (found: Change) => void,
): Steps<void> {
  for (const from of before.groups.filter((name) => !after.groups.includes(name))) {
    const id = before.products.find(({ group }) => group === from)?.groupId ?? '';
    const to = after.groupNames[id] ?? from;
    if (to !== from) add(change('group-renamed', { from, to }));
  }

  for (const [id, group] of Object.entries(after.groupNames)) {
    const languages = retranslated(before.groupTranslations?.[id], after.groupTranslations?.[id]);
    for (const language of languages) add(change('group-translated', { group, language }));
    const hours = after.groupHours?.[id];
    if (isDeepStrictEqual(before.groupHours?.[id], hours)) continue;
    add(
      hours
        ? change('group-hours-set', { group, hours })
        : change('group-hours-cleared', { group }),
    );
  }

  const [was, is] = [before.currency, after.currency];
  if (was.code !== is.code) add(change('currency-changed', { from: was.code, to: is.code }));
  else if (was.locale !== is.locale)
    add(change('price-format-changed', { from: was.locale, to: is.locale }));

  for (const each of setChanges(before, after)) add(each);

  const [olds, news] = [touchedIn(before, after), touchedIn(after, before)];
  const gone = new Map(olds.map((product) => [product.id, product]));
  for (const now of news) {
    const old = gone.get(now.id);
    gone.delete(now.id);
    if (!old) add(change('product-added', { product: now.name, price: priceOf(now, after) }));
    else if (old !== now) for (const each of productChanges([old, now], before, after)) add(each);
    yield;
  }
  for (const { name } of gone.values()) add(change('product-removed', { product: name }));
  for (const each of offerChanges(before, after)) add(each);

  if (isReordered(before.groups, after.groups)) add(change('groups-reordered', {}));
  if (isReordered(idsOf(olds), idsOf(news))) add(change('products-reordered', {}));
}

const shopOf = ({ params }: Change): string | undefined =>
  'shop' in params ? params.shop : undefined;

/** What one write does to a catalogue, for the history. What goes with a removed shop is left out. */
export async function listChanges(
  before: Catalogue,
  after: Catalogue,
  findShops: (ids: string[]) => Promise<{ id: string; name: string; isRemoved: boolean }[]>,
): Promise<Change[]> {
  // A new currency can change a hundred thousand shops' prices. Holding them all would make a long
  // pause to collect, so those that an entry has no room for are only counted.
  const kept: Change[] = [];
  const restByShop = new Map<string | undefined, number>();
  await inSlices(
    findChanges(before, after, (found) => {
      if (kept.length < MAX_CHANGES) kept.push(found);
      else restByShop.set(shopOf(found), (restByShop.get(shopOf(found)) ?? 0) + 1);
    }),
  );

  const ids = [...new Set([...kept.map(shopOf), ...restByShop.keys()])].filter(
    (id) => id !== undefined,
  );
  const shops = ids.length > 0 ? await findShops(ids) : [];
  const names = new Map(shops.filter((shop) => !shop.isRemoved).map(({ id, name }) => [id, name]));
  const named = kept.flatMap((each) => {
    const id = shopOf(each);
    if (!id) return each;
    const shop = names.get(id);
    return shop ? ({ ...each, params: { ...each.params, shop } } as Change) : [];
  });
  const count = [...restByShop].reduce(
    (sum, [id, rest]) => sum + (!id || names.has(id) ? rest : 0),
    0,
  );
  return count > 0 ? [...named, change('more-changes', { count })] : named;
}
