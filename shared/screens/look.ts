import type { BrandLook } from '../brand/look.ts';
import { withRegion } from '../core/locale.ts';
import type { Shop, ShopLanguages } from './shop.ts';

interface Locales {
  /** Such as `de` or `en-US`. */
  locale: string;
  secondLocale?: string;
}

/** How a shop's screens present themselves. */
export interface ScreenLook extends Locales {
  /** Changes with the rest. A display that holds this look names it, and is not sent it again. */
  version: string;
  businessName: string;
  brand?: BrandLook;
  /** Where its shop's customers order from their phones, while they can. */
  orderingUrl?: string;
  /** Nobody has chosen English, so customers may not read it. */
  isLanguageAssumed?: boolean;
}

const AMERICAN_ZONE = /^(America\/|US\/|Pacific\/Honolulu)/;

/** A catalogue is `en-US` until its owner chooses, so that says less than the shop's time zone. */
function regionsOf(priceLocale = 'en-US', timeZone = ''): string[] {
  return priceLocale !== 'en-US' || AMERICAN_ZONE.test(timeZone) ? [priceLocale] : [];
}

/** A language takes the region that prices are written for, so dates and prices agree. */
export function localesOf(
  shop: (ShopLanguages & Pick<Shop, 'timeZone'>) | undefined,
  businessLanguage: string,
  priceLocale?: string,
): Locales {
  const regions = regionsOf(priceLocale, shop?.timeZone);
  const language = shop?.language ?? businessLanguage;
  const second = shop?.secondLanguage;
  return {
    locale: withRegion(language, regions),
    // The business may have taken a shop's second language as its own since.
    secondLocale: second && second !== language ? withRegion(second, regions) : undefined,
  };
}

/** Nothing while phone orders are off or paused, since a code would invite what is refused. */
export const openOrderingUrl = (shop?: Shop): string | undefined =>
  shop?.phoneOrders?.isPaused ? undefined : shop?.orderingUrl;
