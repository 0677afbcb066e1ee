import type { OfferTerms } from './offer-words.ts';

/** Whether these terms beat a product's own price. Surcharges come on top of either. */
export function savesOn(
  { percentOff, priceCents = 0, count = 1 }: OfferTerms,
  usualCents: number,
): boolean {
  return percentOff !== undefined || priceCents < usualCents * count;
}
