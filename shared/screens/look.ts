import type { BrandLook } from '../brand/look.ts';
import { withRegion } from '../core/locale.ts';
import type { Currency } from '../core/money.ts';
import type { ShopLanguages } from './shop.ts';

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
}

/** A language takes the region that prices are written for, so dates and prices agree. */
export function localesOf(
  shop: ShopLanguages | undefined,
  businessLanguage: string,
  currency?: Pick<Currency, 'locale'>,
): Locales {
  const regions = currency ? [currency.locale] : [];
  const language = shop?.language ?? businessLanguage;
  const second = shop?.secondLanguage;
  return {
    locale: withRegion(language, regions),
    // The business may have taken a shop's second language as its own since.
    secondLocale: second && second !== language ? withRegion(second, regions) : undefined,
  };
}
