// Pure edits to a catalogue's offers. Only the server knows the shops, so it checks those.
import { msg, type Message } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import type { Catalogue } from './catalogue.ts';
import { hasEnded, withOffers } from './fit-offers.ts';
import { MAX_ENDED_OFFERS, MAX_OFFER_ENTRIES, MAX_OFFERS } from './limits.ts';
import type { OfferChanges } from './offer-schemas.ts';
import { productsOf, type OfferTerms } from './offer-words.ts';
import type { Offer } from './offer.ts';

export function requireOffer({ offers }: Pick<Catalogue, 'offers'>, offerId: string): Offer {
  const offer = offers?.find(({ id }) => id === offerId);
  if (!offer) throw new Refusal('offer-not-found');
  return offer;
}

/** Why these products cannot have these terms, if they cannot. */
export function termsFaultOf(
  offer: OfferTerms & Pick<Offer, 'productIds'>,
  { products }: Catalogue,
): Message | undefined {
  const { priceCents, percentOff, count } = offer;
  const isOneKind =
    percentOff === undefined ? priceCents !== undefined : (priceCents ?? count) === undefined;
  if (!isOneKind)
    return msg('An offer has one of these: priceCents, percentOff, or count with priceCents.');
  if (percentOff !== undefined) return undefined;

  const chosen = productsOf(offer, products);
  const odd = chosen.find(({ unit }) => unit !== (count ? 'each' : chosen[0]?.unit));
  if (!odd) return undefined;
  return count
    ? msg('“{name}” is priced by weight, so it cannot be sold as several for one price.', {
        name: odd.name,
      })
    : msg(
        '“{first}” and “{name}” are priced by different units, so one price cannot fit both. Use a percentage, or two offers.',
        { first: chosen[0]?.name ?? '', name: odd.name },
      );
}

/** A percentage takes the place of a price, and a price that of a percentage. */
export function changedOffer(offer: Offer, changes: OfferChanges): Offer {
  const replaced = {
    ...(typeof changes.percentOff === 'number' && { priceCents: null, count: null }),
    ...(typeof changes.priceCents === 'number' && { percentOff: null }),
  };
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  const fields: [string, unknown][] = Object.entries({
    ...offer,
    ...replaced,
    ...Object.fromEntries(given),
  });
  const kept = fields.filter(([, value]) => value !== null && value !== '' && value !== false);
  return Object.fromEntries(kept) as Offer;
}

function requireWhole(offer: Offer, catalogue: Catalogue): Offer {
  if (productsOf(offer, catalogue.products).length < offer.productIds.length)
    throw new Refusal('product-not-found');
  const reason = termsFaultOf(offer, catalogue);
  if (reason) throw new Refusal('invalid-input', reason);
  if (offer.scheduleType === 'later' && !offer.scheduledDate)
    throw new Refusal(
      'invalid-input',
      msg('Please choose a date and time for this offer to start.'),
    );
  return offer;
}

const countEntries = (offers: Offer[]): number =>
  offers.reduce((sum, { productIds, shopIds = [] }) => sum + productIds.length + shopIds.length, 0);

/** Ended offers count towards no limit. The latest stay, so that they can be run again. */
function withinLimits(offers: Offer[], edited: Offer, now: number): Offer[] {
  const current = offers.filter((offer) => !hasEnded(offer, now));
  if (current.length > MAX_OFFERS) {
    const reason = msg('There can be at most {limit} offers that have not ended.', {
      limit: MAX_OFFERS,
    });
    throw new Refusal('limit-reached', reason);
  }
  if (countEntries(current) > MAX_OFFER_ENTRIES) {
    const reason = msg(
      'Together, offers can name at most {limit, number} products and shops. End one, or choose fewer.',
      { limit: MAX_OFFER_ENTRIES },
    );
    throw new Refusal('limit-reached', reason);
  }

  const latest = offers
    .filter((offer) => offer !== edited && hasEnded(offer, now))
    .sort((one, other) => Date.parse(other.expiresAt ?? '') - Date.parse(one.expiresAt ?? ''))
    .slice(0, MAX_ENDED_OFFERS - Number(hasEnded(edited, now)));
  while (countEntries(latest) > MAX_OFFER_ENTRIES) latest.pop();
  const kept = new Set([...current, ...latest, edited]);
  return offers.filter((offer) => kept.has(offer));
}

/** An id that is there already changes nothing, so a resend is harmless. */
export function addOffer(
  catalogue: Catalogue,
  id: string,
  details: OfferChanges & Pick<Offer, 'productIds'>,
  now = Date.now(),
): Catalogue {
  const { offers = [] } = catalogue;
  if (offers.some((offer) => offer.id === id)) return catalogue;
  const blank: Offer = { id, productIds: [], scheduleType: 'now' };
  const added = requireWhole(changedOffer(blank, details), catalogue);
  return withOffers(catalogue, withinLimits([...offers, added], added, now));
}

export function changeOffer(
  catalogue: Catalogue,
  id: string,
  changes: OfferChanges,
  now = Date.now(),
): Catalogue {
  const edited = requireWhole(changedOffer(requireOffer(catalogue, id), changes), catalogue);
  const offers = (catalogue.offers ?? []).map((offer) => (offer.id === id ? edited : offer));
  return withOffers(catalogue, withinLimits(offers, edited, now));
}

export function removeOffer(catalogue: Catalogue, id: string): Catalogue {
  const removed = requireOffer(catalogue, id);
  return withOffers(catalogue, catalogue.offers?.filter((offer) => offer !== removed) ?? []);
}
