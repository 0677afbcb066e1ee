// Measures how closely the paired screens of a feed agree, and fails if they are too far apart.
import { cpus, loadavg } from 'node:os';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { summarise } from '../statistics.ts';
import { playScenario } from './scenario.ts';
import { changeSpreads, videoSpreads } from './spreads.ts';
import { VIEWPORT } from './watched-screen.ts';

const MAX_CHANGE_P95_MS = 50;
const MAX_VIDEO_MS = 100;
const FEWEST_CHANGES = 100;

await runThenExit(async (lifetime) => {
  const loadBefore = loadavg()[0]?.toFixed(1);
  const { runs, browserVersion } = await playScenario(lifetime);
  const spreads = runs.map(({ logs, endedAt }) => changeSpreads(logs, endedAt));
  const changes = summarise(spreads.flat());
  const video = summarise(runs.flatMap(({ logs }) => videoSpreads(logs)));

  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Chromium ${browserVersion}`);
  console.log(`Load average ${loadBefore} before and ${loadavg()[0]?.toFixed(1)} after`);
  console.log(
    `Spread in ms between a feed's three pages of ${VIEWPORT.width} x ${VIEWPORT.height}:`,
  );
  console.table({
    'slide changes': changes,
    'of those, the feed with videos': summarise(spreads[0] ?? []),
    'video position': video,
  });
  if (changes.count < FEWEST_CHANGES) {
    throw new StartupError(`A p95 needs at least ${FEWEST_CHANGES} slide changes.`);
  }
  if (!(changes.p95 <= MAX_CHANGE_P95_MS && video.max <= MAX_VIDEO_MS)) {
    throw new StartupError(
      `Slides must change within ${MAX_CHANGE_P95_MS} ms at p95, ` +
        `and video must stay within ${MAX_VIDEO_MS} ms.`,
    );
  }
});
