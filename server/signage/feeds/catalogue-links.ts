import { isDeepStrictEqual } from 'node:util';
import type { Model } from 'mongoose';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import { requireProduct } from '#shared/catalogue/edit-catalogue.ts';
import type { Board } from '#shared/catalogue/groups.ts';
import { productIdOf } from '#shared/content/content.ts';
import { boardsIn } from '#shared/feed/board-menu.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { usesCatalogue } from '#shared/feed/from-catalogue.ts';
import { withCatalogue, withPresentGroups } from '#shared/feed/from-catalogue.ts';
import type { FeedRecord } from './model.ts';
import type { ReviseFeed } from './writer.ts';

const USES_CATALOGUE = { firstShopId: { $exists: true } };

export interface CatalogueSource {
  catalogues: Catalogues;
  shops: Shops;
}

export interface CatalogueLinks {
  /** Brings a business's boards and linked items up to date. Writes only the feeds that differ. */
  restock: (businessId: string) => Promise<void>;
  /** The businesses that have any. */
  linkedBusinessIds: () => Promise<string[]>;
  listBoards: (businessId: string) => Promise<Board[]>;
}

/** The items with what they take from the catalogue. A feed that takes nothing costs no read. */
export async function consultCatalogue(
  { catalogues, shops }: CatalogueSource,
  record: FeedRecord,
  items: FeedItem[],
  newLink?: string,
): Promise<{ items: FeedItem[]; firstShopId: string | undefined }> {
  if (!items.some(usesCatalogue)) return { items, firstShopId: undefined };
  const catalogue = await catalogues.read(record.businessId);
  if (newLink) requireProduct(catalogue, newLink);
  const firstShopId = record.firstShopId ?? (await shops.require(record.businessId)).id;
  return { items: withCatalogue(items, catalogue), firstShopId };
}

/** The items, if a board in them names a group that has been renamed since. */
export async function withRenamedGroups(
  { catalogues }: CatalogueSource,
  { businessId, items }: FeedRecord,
): Promise<FeedItem[] | undefined> {
  if (boardsIn(items).every(({ groups }) => groups.length === 0)) return undefined;
  const renamed = withPresentGroups(items, await catalogues.read(businessId));
  return isDeepStrictEqual(renamed, items) ? undefined : renamed;
}

/** The product to which an item has just been linked. One that it had before may be gone. */
export function newLinkOf(
  itemId: string,
  before: FeedItem[],
  after: FeedItem[],
): string | undefined {
  const [old, link] = [before, after].map((items) => {
    const item = items.find(({ id }) => id === itemId);
    return item && productIdOf(item.content);
  });
  return link === old ? undefined : link;
}

export function createCatalogueLinks(
  model: Model<FeedRecord>,
  revise: ReviseFeed,
  source: CatalogueSource,
): CatalogueLinks {
  async function restock(businessId: string): Promise<void> {
    const feedIds = await model.distinct('_id', { businessId, ...USES_CATALOGUE });
    const revising = feedIds.map((feedId) =>
      revise(businessId, feedId, async (record) => {
        const changes = await consultCatalogue(source, record, record.items);
        return isDeepStrictEqual(changes.items, record.items) ? undefined : changes;
      }),
    );
    await Promise.all(revising);
  }

  return {
    restock,
    linkedBusinessIds: () => model.distinct('businessId', USES_CATALOGUE),
    async listBoards(businessId) {
      const feeds = await model.find({ businessId, ...USES_CATALOGUE }).lean<FeedRecord[]>();
      return feeds.flatMap(({ name, items }) =>
        boardsIn(items).map((board) => ({ ...board, feed: name })),
      );
    },
  };
}
