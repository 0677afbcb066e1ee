// Measures how closely the paired screens of a feed agree, and fails if they are too far apart.
import { cpus, loadavg } from 'node:os';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { summarise } from '../statistics.ts';
import { playFeeds } from './feeds.ts';
import { startSetting, type Setting } from './setting.ts';
import { changeSpreads, seamGaps, videoSpreads } from './spreads.ts';
import { playWalls } from './walls.ts';
import { VIEWPORT } from './watched-screen.ts';

const MAX_CHANGE_P95_MS = 50;
const MAX_VIDEO_MS = 100;
const TWO_FRAMES_MS = 33;
const FEWEST_READINGS = 100;

const SIZE = `${VIEWPORT.width} x ${VIEWPORT.height}`;

type Figures = ReturnType<typeof summarise>;

function judge(what: string, { count, p95 }: Figures, limit: number): string[] {
  if (count < FEWEST_READINGS) return [`${what}: a p95 needs ${FEWEST_READINGS} readings.`];
  return p95 <= limit ? [] : [`${what} must be within ${limit} ms at p95.`];
}

async function measureFeeds(setting: Setting): Promise<string[]> {
  const runs = await playFeeds(setting);
  const spreads = runs.map(({ logs, endedAt }) => changeSpreads(logs, endedAt));
  const changes = summarise(spreads.flat());
  const video = summarise(runs.flatMap(({ logs }) => videoSpreads(logs)));

  console.log(`Spread in ms between a feed's three pages of ${SIZE}:`);
  console.table({
    'slide changes': changes,
    'of those, the feed with videos': summarise(spreads[0] ?? []),
    'video position': video,
  });
  return [
    ...judge('Slide changes', changes, MAX_CHANGE_P95_MS),
    ...(video.max <= MAX_VIDEO_MS ? [] : [`Video must stay within ${MAX_VIDEO_MS} ms.`]),
  ];
}

async function measureWalls(setting: Setting): Promise<string[]> {
  const runs = await playWalls(setting);
  const changes = summarise(runs.flatMap(({ logs, endedAt }) => changeSpreads(logs, endedAt)));
  const seam = summarise(runs.flatMap(({ logs }) => seamGaps(logs)));

  console.log(`Spread in ms between a wall's four panels of ${SIZE}:`);
  console.table({ 'slide changes': changes, 'the line at the seam': seam });
  return [
    ...judge('A wall’s slide changes', changes, TWO_FRAMES_MS),
    ...(seam.max <= TWO_FRAMES_MS ? [] : [`The line must meet within ${TWO_FRAMES_MS} ms.`]),
  ];
}

await runThenExit(async (lifetime) => {
  const loadBefore = loadavg()[0]?.toFixed(1);
  const setting = await startSetting(lifetime);
  const misses = [...(await measureFeeds(setting)), ...(await measureWalls(setting))];

  const browser = `Chromium ${setting.browser.version()}`;
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, ${browser}`);
  console.log(`Load average ${loadBefore} before and ${loadavg()[0]?.toFixed(1)} after`);
  if (misses.length > 0) throw new StartupError(misses.join('\n'));
});
