import type { Shops } from '#server/fleet/shops/service.ts';
import type { Business, Businesses } from '#server/identity/businesses/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { digest } from '#server/platform/runtime/random.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { deriveLook } from '#shared/brand/derive-look.ts';
import type { Currency } from '#shared/core/money.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import { localesOf, openOrderingUrl, type ScreenLook } from '#shared/screens/look.ts';
import type { Shop } from '#shared/screens/shop.ts';

const VERSION_LENGTH = 12;

export interface LookSources {
  businesses: Businesses;
  shops: Shops;
  catalogues: Catalogues;
}

/** With no shop, or one that has gone, it gives the first shop's. */
type LookOf = (shopId?: string) => ScreenLook;
type ReadLook = (businessId: string, shopId?: string) => Promise<ScreenLook>;

/** Shops that look alike are given one object, and all of them one brand. */
function looksOf(
  { businessName, language, isLanguageAssumed, brand: stored }: Business,
  shops: Shop[] = [],
  currency?: Currency,
): LookOf {
  const brand = deriveLook(businessName, stored);
  const made = new Map<string, ScreenLook>();

  return (shopId) => {
    const own = shops.find(({ id }) => id === shopId);
    const shop = own ?? shops[0];
    // A display that names no shop may hang in any, and must not send its customers to another.
    const orderingUrl = own || shops.length === 1 ? openOrderingUrl(shop) : undefined;
    const locales = localesOf(shop, language, currency?.locale);
    const isAssumed = isLanguageAssumed && !shop?.language && !shop?.secondLanguage;
    const key = `${locales.locale} ${locales.secondLocale} ${isAssumed} ${orderingUrl}`;
    const known = made.get(key);
    if (known) return known;

    const values = {
      businessName,
      ...locales,
      brand,
      orderingUrl,
      ...(isAssumed && { isLanguageAssumed }),
    };
    const look = { version: digest(JSON.stringify(values)).slice(0, VERSION_LENGTH), ...values };
    made.set(key, look);
    return look;
  };
}

/** Looks that are asked for together cost three queries, however many businesses they are of. */
export function createLookReader({ businesses, shops, catalogues }: LookSources): ReadLook {
  async function findAll(ids: string[]): Promise<{ id: string; lookOf: LookOf }[]> {
    const [found, shopsOf, currencies] = await Promise.all([
      businesses.findAll(ids),
      shops.listEach(ids),
      catalogues.currenciesOf(ids),
    ]);
    // Working out a thousand brands' shades in one go would hold up everything else.
    const steps = mapInSteps(found, (business) => ({
      id: business._id,
      lookOf: looksOf(business, shopsOf.get(business._id), currencies.get(business._id)),
    }));
    return inSlices(steps);
  }
  const find = createBatcher(findAll, ({ id }) => id);

  return async (businessId, shopId) => {
    const found = await find(businessId);
    if (!found) throw new Refusal('business-not-found');
    return found.lookOf(shopId);
  };
}
