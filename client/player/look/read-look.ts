import { readBrandLook } from '#shared/brand/look.ts';
import type { ScreenLook } from '#shared/screens/look.ts';
import { isFields, isText, succeeds } from '../guards.ts';

// `Intl` throws on a tag that is not well formed, and would do so in every slide.
const isLocale = (value: unknown): value is string =>
  isText(value) && succeeds(() => new Intl.NumberFormat(value));

/** The look without the parts that this build cannot follow, or nothing if it is not one. */
export function readLook(value: unknown): ScreenLook | undefined {
  if (!isFields(value)) return undefined;
  const { version, businessName, locale, secondLocale, brand, orderingUrl } = value;
  if (!isText(version) || !isText(businessName) || !isLocale(locale)) return undefined;
  return {
    version,
    businessName,
    locale,
    secondLocale: isLocale(secondLocale) ? secondLocale : undefined,
    brand: readBrandLook(brand),
    orderingUrl: isText(orderingUrl) ? orderingUrl : undefined,
    isLanguageAssumed: value.isLanguageAssumed === true || undefined,
  };
}
