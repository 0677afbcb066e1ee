import { setTimeout as sleep } from 'node:timers/promises';
import type { Feed } from '#shared/feed/feed.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { prepareItems } from './items.ts';
import { endRun, type Run, type Setting } from './setting.ts';
import { openScreen, VIEWPORT } from './watched-screen.ts';

const RUN_SECONDS = 220;
/** One wall changes slide only 55 times in the run, too few for a p95. */
const WALLS = 2;
const STAGGER_MS = 4000 / WALLS;
const COLUMNS = 2;
/** A panel each, row by row. */
const WRONG_BY_MINUTES = [7, -4, 13, -600];

const MESSAGES = [
  'The number 12 bus is diverted until Friday, and stops outside the library instead.',
  'Orders for the weekend can be collected at the side door from eight on Saturday.',
];

/** Walls of two by two with a scrolling strip, all at once. */
export async function playWalls(setting: Setting): Promise<Run[]> {
  const plays: (() => Promise<Run>)[] = [];
  for (let place = 0; place < WALLS; place += 1) plays.push(await prepareWall(setting, place));
  for (const text of MESSAGES) await setting.shop.call('POST', '/api/messages', { text });
  return Promise.all(plays.map((play, place) => sleep(place * STAGGER_MS).then(play)));
}

/** Four panels with wrong clocks. One is restarted, and the feed is edited. */
async function prepareWall(setting: Setting, place: number): Promise<() => Promise<Run>> {
  const { shop, browser, folder } = setting;
  const name = `Wall ${place}`;
  const { id: feedId } = await shop.call<Feed>('POST', '/api/feeds', { name });

  const screens = [];
  for (const minutes of WRONG_BY_MINUTES) {
    const screen = { name: `${name}, wrong by ${minutes}`, feedId };
    const made = await shop.call<Record<'id' | 'link', string>>('POST', '/api/screens', screen);
    screens.push({ ...made, wrongByMs: minutes * MINUTE_MS });
  }
  const grid = { columns: COLUMNS, rows: screens.length / COLUMNS };
  const screenIds = screens.map(({ id }) => id);
  await shop.call('POST', '/api/walls', { name, feedId, screenIds, ...grid });

  const panels = await Promise.all(
    screens.map(({ link, wrongByMs }, index) =>
      openScreen(browser, link, wrongByMs, (index % COLUMNS) * VIEWPORT.width),
    ),
  );
  const start = await prepareItems(shop, folder, feedId, false);

  return async () => {
    const pathOf = await start();
    await Promise.all([
      sleep(40_000).then(() => shop.call('PATCH', pathOf('Bread'), { content: { title: 'Rye' } })),
      sleep(80_000).then(() => panels.at(-1)?.restart()),
      sleep(120_000).then(() => shop.call('POST', `${pathOf('Bread')}/move`, {})),
      sleep(RUN_SECONDS * 1000),
    ]);
    return endRun(panels);
  };
}
