import type { Db, Document } from 'mongodb';
import { groupIdFor, type GroupNames } from '#shared/catalogue/groups.ts';

interface OldProduct {
  id: string;
  group: string;
  soldOut: boolean;
  overrides: { shopId: string; priceCents?: number; soldOut?: boolean }[];
}

interface OldCatalogue {
  _id: string;
  revision: number;
  currency: unknown;
  groups: string[];
  products: OldProduct[];
}

type Stored = Document & { _id: string };

/** Gives groups their ids, and moves each shop's sold-out marks into a record of its own. */
export async function splitCatalogues(db: Db): Promise<void> {
  const save = (collection: string, _id: string, record: Document): Promise<unknown> =>
    db.collection<Stored>(collection).replaceOne({ _id }, record, { upsert: true });
  const olds = db.collection<OldCatalogue>('catalogues').find({ groups: { $exists: true } });

  for await (const { _id: businessId, revision, currency, groups, ...old } of olds.batchSize(1)) {
    const groupNames: GroupNames = {};
    for (const name of groups) groupNames[groupIdFor({ groupNames }, name)] = name;
    const groupIds = Object.keys(groupNames);

    const stock = new Map<string, string[]>();
    const products = old.products.map(({ group, overrides, ...product }) => {
      for (const { shopId } of overrides.filter(({ soldOut }) => soldOut === !product.soldOut)) {
        const exceptions = stock.get(shopId) ?? [];
        exceptions.push(product.id);
        stock.set(shopId, exceptions);
      }
      const prices = overrides
        .flatMap(({ shopId, priceCents }) =>
          priceCents === undefined ? [] : { shopId, priceCents },
        )
        .sort((one, other) => (one.shopId < other.shopId ? -1 : 1));
      return { ...product, groupId: groupIds[groups.indexOf(group)], overrides: prices };
    });

    for (const [shopId, exceptions] of stock)
      await save('stock', shopId, { businessId, revision, exceptions });
    await save('catalogue_revisions', businessId, { revision, catalogueRevision: revision });
    // Last, since a run that was cut short starts again from the old record.
    const record = { businessId, revision, currency, groupIds, groupNames, products };
    await save('catalogues', businessId, record);
  }
}

interface OldFeed {
  _id: string;
  businessId: string;
  items: { content: { groups?: string[] } }[];
}

/** Gives each menu board the ids of the groups that it names. Runs after `splitCatalogues`. */
export async function linkBoardsToGroups(db: Db): Promise<void> {
  const feeds = db.collection<OldFeed>('feeds');
  const catalogues = db.collection<{ _id: string; groupNames: GroupNames }>('catalogues');
  for await (const { _id, businessId, items } of feeds.find({ 'items.content.type': 'menu' })) {
    const catalogue = await catalogues.findOne(
      { _id: businessId },
      { projection: { groupNames: 1 } },
    );
    const idOf = (name: string): string => groupIdFor(catalogue ?? { groupNames: {} }, name);
    const fields = items.flatMap(({ content: { groups } }, at): [string, string[]][] =>
      groups ? [[`items.${at}.content.groupIds`, groups.map(idOf)]] : [],
    );
    await feeds.updateOne({ _id }, { $set: Object.fromEntries(fields) });
  }
}
