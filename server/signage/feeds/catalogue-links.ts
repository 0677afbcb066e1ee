import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Shops } from '#server/fleet/shops/service.ts';
import { outsideTransaction } from '#server/platform/db/transaction.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { requireProduct } from '#shared/catalogue/edit-catalogue.ts';
import { requireOffer } from '#shared/catalogue/edit-offers.ts';
import { offerIdOf, productIdOf } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { boardsOf, linksOf, needOf, withFacts, withoutFacts } from '#shared/feed/from-catalogue.ts';
import { hasShopTerms, hoursOfItems } from '#shared/feed/item-hours.ts';
import type { Operation } from '#shared/feed/operation.ts';
import type { FeedRecord, FromCatalogue, LinkedPart } from './model.ts';
import { createShopZones } from './shop-zones.ts';

const REMEMBERED_CHECKS = 10_000;

export interface CatalogueSource {
  catalogues: Catalogues;
  shops: Shops;
}

/** Works out what feeds take from their business's catalogue. */
export interface CatalogueLinks {
  /** For the items that an operation leaves, if it has changed a link or a board's groups. */
  afterEdit: (
    record: FeedRecord,
    items: FeedItem[],
    operation: Operation,
  ) => Promise<FromCatalogue | null>;
  /** Nothing while what the record holds is still true. */
  newsFor: (record: LinkedPart) => Promise<FromCatalogue | undefined>;
}

export function createCatalogueLinks({ catalogues, shops }: CatalogueSource): CatalogueLinks {
  // Most price edits leave a feed as it is. Remembering that spares a write, or a count at each mark.
  const unchanged = new LRUCache<string, true>({ max: REMEMBERED_CHECKS });

  // Revisions are always read before the catalogue, so a record never claims to be newer than it is.
  async function sourcesOf({
    businessId,
    revision,
  }: LinkedPart): Promise<FromCatalogue['madeFrom']> {
    const latest = await catalogues.revisionsOf(businessId);
    return {
      feed: revision + 1,
      catalogue: latest?.catalogueRevision ?? 0,
      stock: latest?.revision ?? 0,
    };
  }
  const read: Catalogues['read'] = (businessId) =>
    outsideTransaction(() => catalogues.read(businessId));

  const zonesOf = createShopZones(shops);

  /** Of the `settled` hours, only an offer slide's are worked out again, since stock moves them. */
  async function withHours(
    { hours: _former, ...facts }: FromCatalogue,
    { businessId, items }: Pick<FeedRecord, 'businessId' | 'items'>,
    catalogue: Catalogue,
    settled?: FromCatalogue,
  ): Promise<FromCatalogue> {
    const isOffer = ({ content }: FeedItem): boolean => offerIdOf(content) !== undefined;
    if (!items.some(isOffer) && !hasShopTerms(catalogue)) return facts;
    const { zones, digest } = await zonesOf(businessId);
    const hours = withFacts(withoutFacts(items), facts).flatMap((item) =>
      settled?.madeFrom.shops === digest && !isOffer(item)
        ? (settled.hours?.find(({ itemId }) => itemId === item.id) ?? [])
        : hoursOfItems([item], catalogue, zones),
    );
    const madeFrom = { ...facts.madeFrom, shops: digest };
    return { ...facts, madeFrom, ...(hours.length > 0 && { hours }) };
  }

  return {
    async afterEdit(record, items, { itemId, kind }) {
      if (!items.some(needOf)) return null;
      const madeFrom = await sourcesOf(record);
      const catalogue = await read(record.businessId);
      const item = items.find(({ id }) => id === itemId);
      const productId = item && productIdOf(item.content);
      const offerId = item && offerIdOf(item.content);
      // Undo must bring an item back even if its product has gone since. It is then off air.
      if (productId && kind !== 'restore') requireProduct(catalogue, productId);
      if (offerId && kind !== 'restore') requireOffer(catalogue, offerId);
      const firstShopId =
        record.fromCatalogue?.firstShopId ?? (await shops.require(record.businessId)).id;
      const [links, boards] = [linksOf(items, catalogue), boardsOf(items, catalogue)];
      return withHours({ madeFrom, firstShopId, links, boards }, { ...record, items }, catalogue);
    },

    async newsFor(record) {
      const { _id, businessId, items, fromCatalogue: known } = record;
      if (!known) return undefined;
      const madeFrom = await sourcesOf(record);
      const digest = known.madeFrom.shops && (await zonesOf(businessId)).digest;
      if (madeFrom.stock === known.madeFrom.stock && digest === known.madeFrom.shops)
        return undefined;

      const catalogue = await read(businessId);
      // A shop's sold-out mark cannot change a board's pages, which take long to count.
      const check = `${_id} ${known.madeFrom.feed} ${madeFrom.catalogue}`;
      const isOnlyStock = madeFrom.catalogue === known.madeFrom.catalogue || unchanged.has(check);
      const boards = isOnlyStock ? known.boards : boardsOf(withFacts(items, known), catalogue);
      const plain = { ...known, madeFrom, links: linksOf(items, catalogue), boards };
      const facts = await withHours(plain, record, catalogue, isOnlyStock ? known : undefined);
      // It must say which shops it was made from, or it would miss their next change.
      const hasOtherShops = facts.madeFrom.shops !== known.madeFrom.shops;
      if (hasOtherShops || !isDeepStrictEqual({ ...facts, madeFrom: known.madeFrom }, known))
        return facts;
      unchanged.set(check, true);
      return undefined;
    },
  };
}
