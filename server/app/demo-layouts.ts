import type { NewLayout } from '#shared/layouts/schemas.ts';
import { WHOLE } from '#shared/core/rectangle.ts';
import { SAMPLE_ANNOUNCEMENTS } from '#shared/samples/announcements.ts';
import { SAMPLE_ADDRESS } from '#shared/samples/sources.ts';
import { addDemoFeed } from './demo-feed.ts';
import type { Services } from './modules.ts';

const WALL = 'Above the counter';
/** One for each panel. */
const WALL_GROUPS = ['Bakery', 'Deli', 'Drinks'];

/** Leaves alone a layout that is there already, so the demo can be edited. Returns its id. */
async function addLayout(
  { database, layouts, sources }: Services,
  businessId: string,
  name: string,
  zones: NewLayout['zones'],
): Promise<string> {
  const existing = (await layouts.list({ businessId })).find((layout) => layout.name === name);
  if (existing) return existing.id;
  const news = await sources.add({ businessId }, { kind: 'news', url: SAMPLE_ADDRESS });
  const strip = { hasLogo: true, hasClock: true, hasDate: true, sourceId: news.id };
  const layout: NewLayout = { name, orientation: 'landscape', zones, strip };
  return (await database.transact(() => layouts.create(businessId, layout))).id;
}

/** The main feed, with the board beside it. Returns the layout's id. */
export async function addSidePanel(
  services: Services,
  businessId: string,
  boardFeedId: string,
): Promise<string> {
  return addLayout(services, businessId, 'Adverts and prices', [
    { ...WHOLE, width: 70, feedId: await services.feeds.requireId(businessId) },
    { ...WHOLE, x: 70, width: 30, feedId: boardFeedId },
  ]);
}

/** Hangs these screens side by side, unless there is such a wall already. */
export async function addWall(
  services: Services,
  businessId: string,
  screenIds: string[],
): Promise<void> {
  const { database, samples, walls } = services;
  const hung = (await walls.list({ businessId })).flatMap((wall) => wall.screenIds);
  if (screenIds.some((id) => hung.includes(id))) return;

  const feedId = await addDemoFeed(services, businessId, WALL, async () => [
    {
      type: 'menu',
      title: 'At the counter today',
      theme: 'warm',
      style: 'photos',
      groups: WALL_GROUPS,
    },
    ...(await Promise.all(
      SAMPLE_ANNOUNCEMENTS.slice(0, 2).map(async ({ advertises: _unlinked, ...sample }) => ({
        ...sample,
        type: 'announcement',
        backgroundImage: await samples.upload(businessId, sample.theme),
      })),
    )),
  ]);
  const layoutId = await addLayout(services, businessId, WALL, [{ ...WHOLE, feedId }]);
  const grid = { columns: screenIds.length, rows: 1, inches: 55, columnGapMm: 24 };
  await database.transact(() =>
    walls.create({ businessId }, { name: WALL, feedId, layoutId, screenIds, ...grid }),
  );
}
