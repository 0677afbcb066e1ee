import { copyFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { PROJECT_ROOT } from '#server/platform/runtime/project-root.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { newProduct, withProducts } from '#shared/catalogue/edit-catalogue.ts';
import { contentSchema } from '#shared/content/content-schema.ts';
import { SAMPLE_ANNOUNCEMENTS } from '#shared/samples/announcements.ts';
import { SAMPLE_CATALOGUE } from '#shared/samples/products.ts';
import type { Services } from './modules.ts';

const BOARD_FEED = 'Menu board';

/** Leaves alone what is there already, so the demo can be edited. Returns the board's feed id. */
export async function addDemoContent(services: Services, businessId: string): Promise<string> {
  const { catalogues, feeds, media, scratch } = services;

  function upload(artwork: string): Promise<string> {
    const fileName = basename(artwork);
    return scratch.withFolder(async (folder) => {
      const path = join(folder, fileName);
      await copyFile(join(PROJECT_ROOT, 'shared/samples/artwork', artwork), path);
      return (await media.add(businessId, { path, fileName })).url;
    });
  }

  async function addItem(feedId: string, content: object): Promise<void> {
    const item = { content: contentSchema.parse(content) };
    await feeds.apply(businessId, feedId, { id: newId(), kind: 'add', itemId: newId(), item });
  }

  if ((await catalogues.read(businessId)).products.length === 0) {
    const products = await Promise.all(
      SAMPLE_CATALOGUE.map(async ({ picture, ...details }) =>
        newProduct(newId(), { ...details, image: await upload(`products/${picture}.svg`) }),
      ),
    );
    await catalogues.revise(businessId, (empty) => withProducts(empty, products));
  }

  const [feed] = await feeds.list(businessId);
  if (feed?.items.length === 0) {
    const { products } = await catalogues.read(businessId);
    for (const { advertises, ...sample } of SAMPLE_ANNOUNCEMENTS.slice(0, feed.maxItems)) {
      await addItem(feed.id, {
        ...sample,
        type: 'announcement',
        backgroundImage: await upload(`${sample.theme}.svg`),
        productId: products.find(({ name }) => name === advertises)?.id,
      });
    }
  }

  const existing = (await feeds.list(businessId)).find(({ name }) => name === BOARD_FEED);
  if (existing) return existing.id;
  const { id } = await feeds.create(businessId, { name: BOARD_FEED });
  await addItem(id, { type: 'menu', title: 'At the counter today', theme: 'warm' });
  return id;
}
