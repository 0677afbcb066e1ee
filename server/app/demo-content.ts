import { newId } from '#server/platform/runtime/random.ts';
import { newProduct, withProducts } from '#shared/catalogue/edit-catalogue.ts';
import { SAMPLE_ANNOUNCEMENTS } from '#shared/samples/announcements.ts';
import { SAMPLE_CATALOGUE } from '#shared/samples/products.ts';
import { addDemoFeed } from './demo-feed.ts';
import type { Services } from './modules.ts';

const BOARD_FEED = 'Menu board';

/** Leaves alone what is there already, so the demo can be edited. Returns the board's feed id. */
export async function addDemoContent(services: Services, businessId: string): Promise<string> {
  const { catalogues, feeds, samples } = services;

  if ((await catalogues.read(businessId)).products.length === 0) {
    const products = await Promise.all(
      SAMPLE_CATALOGUE.map(async ({ picture, ...details }) =>
        newProduct(newId(), {
          ...details,
          image: await samples.upload(businessId, `products/${picture}`),
        }),
      ),
    );
    await catalogues.revise(businessId, (empty) => withProducts(empty, products));
  }

  const [feed] = await feeds.list(businessId);
  if (feed?.items.length === 0) {
    const { products } = await catalogues.read(businessId);
    for (const { advertises, ...sample } of SAMPLE_ANNOUNCEMENTS.slice(0, feed.maxItems)) {
      await samples.addItem(businessId, feed.id, {
        ...sample,
        type: 'announcement',
        backgroundImage: await samples.upload(businessId, sample.theme),
        productId: products.find(({ name }) => name === advertises)?.id,
      });
    }
  }

  return addDemoFeed(services, businessId, BOARD_FEED, async () => [
    { type: 'menu', title: 'At the counter today', theme: 'warm' },
  ]);
}
