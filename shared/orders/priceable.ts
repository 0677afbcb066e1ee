import { hasEnded } from '../catalogue/fit-offers.ts';
import type { Offer } from '../catalogue/offer.ts';
import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import type { Steps } from '../core/steps.ts';
import { isTooTangled } from './multi-buys.ts';

/** Refuses a multi-buy that overlaps too many. Paused ones count, so that any can be resumed. */
export function* requirePriceable(
  saved: Offer,
  offers: Offer[] = [],
  now = Date.now(),
): Steps<void> {
  if (!saved.count || hasEnded(saved, now)) return;
  if (!(yield* isTooTangled(offers.filter((offer) => !hasEnded(offer, now))))) return;
  const reason = msg(
    'Too many multi-buy offers share these products. End one, or give them the same products.',
  );
  throw new Refusal('limit-reached', reason);
}
