import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { addOffer, changeOffer, removeOffer, requireOffer } from '#shared/catalogue/edit-offers.ts';
import { hasEnded } from '#shared/catalogue/fit-offers.ts';
import { newOfferSchema, offerPatchSchema } from '#shared/catalogue/offer-schemas.ts';
import { offerReply, type Offer } from '#shared/catalogue/offer.ts';
import { revisionReply } from '#shared/catalogue/product.ts';
import { CONTENT_MESSAGES } from '#shared/content/messages.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isLimited, worksIn, type Member } from '#shared/identity/permissions.ts';
import { requirePriceable } from '#shared/orders/priceable.ts';
import { startOf } from '#shared/schedule/windows.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { Context } from './service.ts';
import { offersWithin } from './within.ts';

const writing = { may: 'edit-catalogue', keepsToLimits: true, isAtomic: true } as const;
const OFFER = '/offers/:offerId';
const savedOfferReply = offerReply.extend(revisionReply.shape).meta({ id: 'SavedOffer' });

/** An offer for every shop is for later ones too, so it is never a limited editor's. */
function requireOwnShops(member: Member, { shopIds }: Pick<Offer, 'shopIds'>): void {
  if (isLimited(member) && !shopIds?.every((shopId) => worksIn(member, shopId))) {
    throw new Refusal('forbidden', msg('You can only edit offers that keep to your own shops.'));
  }
}

function requireCurrency({ currency }: Catalogue, expected?: { currency: string }): void {
  if (!expected || expected.currency === currency.code) return;
  const reason = msg(
    'Someone else has changed the currency to {now}. Check that, then save again.',
    { now: currency.code },
  );
  throw new Refusal('item-changed', reason);
}

function requireRunnable(offer: Offer, shops: Shop[]): void {
  const { shopIds, expiresAt } = offer;
  const own = shops.filter(({ id }) => shopIds?.includes(id) ?? true);
  if (own.length < (shopIds?.length ?? 0)) throw new Refusal('shop-not-found');
  // An offer that has yet to start can still be ended.
  if (!expiresAt || hasEnded(offer, Date.now())) return;
  const zones = [...new Set(own.map(({ timeZone }) => timeZone))];
  if (zones.every((timeZone) => Date.parse(expiresAt) <= startOf(offer, timeZone)))
    throw new Refusal('invalid-input', CONTENT_MESSAGES.endBeforeStart);
}

export function addOfferRoutes({ route }: Api, { catalogues, shops }: Context): void {
  async function save(
    member: Member,
    offerId: string,
    edit: (catalogue: Catalogue) => Catalogue,
  ): Promise<Offer & { revision: number }> {
    const saved = await catalogues.revise(member.businessId, async (old) => {
      const edited = edit(old);
      const offer = requireOffer(edited, offerId);
      requireOwnShops(member, offer);
      requireRunnable(offer, await shops.list(member.businessId));
      await inSlices(requirePriceable(offer, edited.offers));
      return edited;
    });
    return { ...requireOffer(saved, offerId), revision: saved.revision };
  }

  route(
    {
      method: 'get',
      path: '/offers',
      summary: 'List offers',
      description: 'With paused ones, and those that ended last.',
      may: 'edit-content',
      keepsToLimits: true,
      reply: z.array(offerReply),
    },
    async ({ member }) => offersWithin(member, (await catalogues.read(member.businessId)).offers),
  );

  route(
    {
      method: 'post',
      path: '/offers',
      summary: 'Add an offer',
      description: 'Give one of `priceCents`, `percentOff`, or `count` with `priceCents`.',
      ...writing,
      body: newOfferSchema,
      reply: savedOfferReply,
      status: 201,
    },
    ({ member, body: { id = newId(), expected, ...details } }) =>
      save(member, id, (old) => {
        requireOwnShops(member, { shopIds: details.shopIds ?? undefined });
        requireCurrency(old, expected);
        if (old.offers?.some((offer) => offer.id === id))
          throw new Refusal('in-use', msg('There is already an offer with that id.'));
        return addOffer(old, id, details);
      }),
  );

  route(
    {
      method: 'patch',
      path: OFFER,
      summary: 'Change, pause or end an offer',
      description: 'Null removes a field. `percentOff` replaces a price, and the other way round.',
      ...writing,
      body: offerPatchSchema,
      reply: savedOfferReply,
    },
    ({ member, params: { offerId }, body: { expected, ...changes } }) =>
      save(member, offerId, (old) => {
        requireOwnShops(member, requireOffer(old, offerId));
        requireCurrency(old, expected);
        return changeOffer(old, offerId, changes);
      }),
  );

  route(
    { method: 'delete', path: OFFER, summary: 'Remove an offer', ...writing, reply: revisionReply },
    async ({ member, params: { offerId } }) => {
      const { revision } = await catalogues.revise(member.businessId, (old) => {
        requireOwnShops(member, requireOffer(old, offerId));
        return removeOffer(old, offerId);
      });
      return { revision };
    },
  );
}
