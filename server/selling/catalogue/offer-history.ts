import { isDeepStrictEqual } from 'node:util';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { hasEnded } from '#shared/catalogue/fit-offers.ts';
import { offerName } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import type { Change } from '#shared/identity/history-sentences.ts';
import type { Terms } from '#shared/identity/offer-sentences.ts';
import { scheduleSchema } from '#shared/schedule/schedule.ts';

function termsOf(offer: Offer, { currency, products }: Catalogue): Terms {
  const { priceCents, percentOff, count, productIds } = offer;
  if (percentOff) return { percentOff, currency };
  const { unit = 'each' } = products.find(({ id }) => id === productIds[0]) ?? {};
  return { priceCents, ...(count && { count }), unit, currency };
}

function* editsOf(old: Offer, now: Offer, before: Catalogue, after: Catalogue): Generator<Change> {
  const offer = offerName(now, after.products);
  const differsIn = (part: (each: Offer) => unknown): boolean =>
    !isDeepStrictEqual(part(old), part(now));

  if (old.name !== now.name)
    yield { code: 'offer-renamed', params: { from: offerName(old, before.products), to: offer } };
  if (differsIn(({ priceCents, percentOff, count }) => [priceCents, percentOff, count])) {
    const params = { offer, from: termsOf(old, before), to: termsOf(now, after) };
    yield { code: 'offer-terms-changed', params };
  }
  if (differsIn(({ productIds }) => productIds.toSorted()))
    yield { code: 'offer-products-changed', params: { offer } };
  if (differsIn(({ shopIds }) => shopIds?.toSorted()))
    yield { code: 'offer-shops-changed', params: { offer } };
  if (!hasEnded(old, Date.now()) && hasEnded(now, Date.now()))
    yield { code: 'offer-ended', params: { offer } };
  else if (differsIn((each) => [scheduleSchema.parse(each), each.expiresAt]))
    yield { code: 'offer-rescheduled', params: { offer } };
  if (old.isPaused !== now.isPaused)
    yield { code: now.isPaused ? 'offer-paused' : 'offer-resumed', params: { offer } };
}

/** What one write does to the offers. An old one that makes room for another is nobody's doing. */
export function* offerChanges(before: Catalogue, after: Catalogue): Generator<Change> {
  const gone = new Map(before.offers?.map((offer) => [offer.id, offer]));
  let isAnySaved = false;
  for (const now of after.offers ?? []) {
    const old = gone.get(now.id);
    gone.delete(now.id);
    if (old === now) continue;
    isAnySaved = true;
    if (old) yield* editsOf(old, now, before, after);
    else {
      const params = { offer: offerName(now, after.products), terms: termsOf(now, after) };
      yield { code: 'offer-added', params };
    }
  }
  for (const old of gone.values()) {
    if (isAnySaved && hasEnded(old, Date.now())) continue;
    yield { code: 'offer-removed', params: { offer: offerName(old, before.products) } };
  }
}
