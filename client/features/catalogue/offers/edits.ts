import type { Edit } from '#client/data/outbox.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { addOffer, changeOffer, removeOffer } from '#shared/catalogue/edit-offers.ts';
import type { OfferChanges } from '#shared/catalogue/offer-schemas.ts';
import { sender } from '../edits.ts';

type Expected = { currency: string };

export const newOfferEdit = (
  id: string,
  details: OfferChanges & { productIds: string[] },
  expected: Expected,
): Edit<Catalogue> => ({
  apply: (catalogue) => addOffer(catalogue, id, details),
  send: sender('POST /api/offers', { body: { ...details, id, expected } }),
});

export const offerEdit = (
  offerId: string,
  changes: OfferChanges,
  expected?: Expected,
): Edit<Catalogue> => ({
  apply: (catalogue) => changeOffer(catalogue, offerId, changes),
  send: sender('PATCH /api/offers/:offerId', { offerId, body: { ...changes, expected } }),
});

export const offerRemoval = (offerId: string): Edit<Catalogue> => ({
  apply: (catalogue) => removeOffer(catalogue, offerId),
  send: sender('DELETE /api/offers/:offerId', { offerId }),
});
