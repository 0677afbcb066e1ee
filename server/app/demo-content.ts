import { SAMPLE_ANNOUNCEMENTS } from '#shared/samples/announcements.ts';
import { addDemoCatalogue } from './demo-catalogue.ts';
import { addDemoFeed } from './demo-feed.ts';
import type { Services } from './modules.ts';

const BOARD_FEED = 'Menu board';

/** Leaves alone what is there already, so the demo can be edited. Returns the board's feed id. */
export async function addDemoContent(services: Services, businessId: string): Promise<string> {
  const { feeds, samples } = services;
  const { products, offers = [] } = await addDemoCatalogue(services, businessId);

  const [feed] = await feeds.list(businessId);
  if (feed?.items.length === 0) {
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
    ...offers
      .slice(-1)
      .map(({ id, name }) => ({ type: 'offer', title: name, offerId: id, theme: 'warm' })),
  ]);
}
