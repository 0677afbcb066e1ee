import { isDeepStrictEqual } from 'node:util';
import { EventEmitter } from 'node:events';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import { createContestedWrite } from '#server/platform/db/contested-write.ts';
import { isDuplicateKey, type Database } from '#server/platform/db/database.ts';
import { inOwnTurn } from '#server/platform/runtime/time-slices.ts';
import type { MediaLibrary } from '#server/signage/media/service.ts';
import { EMPTY_CATALOGUE, menuOf, type Catalogue } from '#shared/catalogue/catalogue.ts';
import { forgetShop } from '#shared/catalogue/edit-catalogue.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import {
  catalogueCollection,
  CATALOGUES_COLLECTION,
  toCatalogue,
  findCatalogues,
  prepareWrite,
} from './model.ts';

/** May be called more than once. An edit that changes nothing writes nothing. */
export type CatalogueEdit = (catalogue: Catalogue) => Catalogue | Promise<Catalogue>;

export interface Catalogues {
  events: BusinessChanges;
  /** Writes by this process, each heard inside the call that made it. */
  revisions: EventEmitter<{ revised: [businessId: string, before: Catalogue, after: Catalogue] }>;
  read: (businessId: string) => Promise<Catalogue>;
  menuFor: (businessId: string, shopId: string) => Promise<Menu>;
  /** The only way in which a catalogue changes. */
  revise: (businessId: string, edit: CatalogueEdit) => Promise<Catalogue>;
  /** Drops a removed shop's own prices and sold-out marks. */
  forgetShop: (businessId: string, shopId: string) => Promise<Catalogue>;
  /** The addresses of the uploads that a business's products use. */
  urlsInUse: (businessId: string) => Promise<string[]>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  changes: Changes;
  media: MediaLibrary;
}

const picturesIn = ({ products }: Catalogue): Set<string> =>
  new Set(products.flatMap(({ image }) => image ?? []));

export function createCatalogues({ database, changes, media }: Dependencies): Catalogues {
  const stored = catalogueCollection(database.db);
  const revisions: Catalogues['revisions'] = new EventEmitter();
  const write = createContestedWrite();
  const recordOf = createBatcher(
    (businessIds) => findCatalogues(database.db, businessIds),
    ({ _id }) => _id,
  );
  const read: Catalogues['read'] = async (businessId) =>
    toCatalogue((await recordOf(businessId)) ?? EMPTY_CATALOGUE);

  async function exchangePictures(
    businessId: string,
    from: Catalogue,
    to: Catalogue,
  ): Promise<void> {
    const [before, after] = [picturesIn(from), picturesIn(to)];
    for (const url of after)
      if (!before.has(url)) await media.attach(businessId, { url, kind: 'image' });
    for (const url of before) if (!after.has(url)) await media.detach(businessId, url);
  }

  async function attempt(businessId: string, edit: CatalogueEdit): Promise<Catalogue | undefined> {
    const [record] = await findCatalogues(database.db, [businessId]);
    const before = toCatalogue(record ?? EMPTY_CATALOGUE);
    const edited = await edit(before);
    // The first write counts even so: it is how an owner accepts the default currency.
    const isStored = before.revision > 0;
    if (edited === before || (isStored && isDeepStrictEqual(edited, before))) return before;

    const after = toCatalogue({ ...edited, revision: before.revision + 1 });
    const store = await prepareWrite(database.db, businessId, after);
    await exchangePictures(businessId, before, after);
    try {
      await store();
      revisions.emit('revised', businessId, before, after);
      return after;
    } catch (error) {
      if (isDuplicateKey(error)) return undefined;
      throw error;
    }
  }

  const revise: Catalogues['revise'] = (businessId, edit) =>
    write(businessId, () => attempt(businessId, edit));

  return {
    events: businessChangesIn(changes, CATALOGUES_COLLECTION),
    revisions,
    read,
    async menuFor(businessId, shopId) {
      const catalogue = await read(businessId);
      // After an edit, the menus of hundreds of shops are drawn from one read.
      return inOwnTurn(() => menuOf(catalogue, shopId));
    },
    revise,
    forgetShop: (businessId, shopId) => revise(businessId, (old) => forgetShop(old, shopId)),
    urlsInUse: async (businessId) => [...picturesIn(await read(businessId))],

    async eraseAll(businessId) {
      await stored.deleteOne({ _id: businessId });
    },
  };
}
