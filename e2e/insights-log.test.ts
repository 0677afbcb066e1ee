// The play log by itself, on Chromium's IndexedDB.
import { buildSync } from 'esbuild';
import { uploadPace } from '#shared/reports/plays/limits.ts';
import { expect, test } from './support/test.ts';

const script = buildSync({
  entryPoints: ['client/player/play-log/play-log.ts'],
  bundle: true,
  globalName: 'playLog',
  write: false,
}).outputFiles[0].text;

/** Opens a page that shows one item. Its uploads go to `sent`, or fail without it. */
async function show(page, title, sent?) {
  await page.goto('/healthz');
  if (sent) await page.exposeFunction('receive', (batch) => void sent.push(batch));
  await page.evaluate(`${script};
    window.log = playLog.createPlayLog({
      screenId: 'window',
      now: () => Date.now(),
      send: async (batch) => (await receive(batch), { result: ${JSON.stringify(uploadPace(1))} }),
    });
    log.show({ id: '${title}', title: '${title}', type: 'image' });`);
}

const countStored = (page) =>
  page.evaluate(`new Promise((done) => {
    indexedDB.open('vitrine-plays-window').onsuccess = ({ target }) => {
      const counting = target.result.transaction('batches').objectStore('batches').count();
      counting.onsuccess = () => done(counting.result);
    };
  })`);

test('what two tabs logged offline outlives them', async ({ context }) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(Date.now());
  const tabs = [await context.newPage(), await context.newPage()];
  await show(tabs[0], 'Ham');
  await show(tabs[1], 'Pie');
  // Long enough for each to take the other's open batch, if it were going to.
  await context.clock.runFor(123_000);
  for (const tab of tabs) await expect.poll(() => countStored(tab)).toBe(4);
  for (const tab of tabs) await tab.close();

  const [page, sent] = [await context.newPage(), []];
  await show(page, 'Tart', sent);
  await expect.poll(() => countStored(page)).toBe(5);
  const playsOf = (title) =>
    sent.filter(({ items }) => items[0].title === title).flatMap(({ plays }) => plays);
  const allButTheLastSeconds = [
    [0, 0, 5000, 1],
    [0, 0, 115_000, 0],
  ];
  await expect(async () => {
    await context.clock.runFor(5000);
    expect(['Ham', 'Pie'].map(playsOf)).toEqual([allButTheLastSeconds, allButTheLastSeconds]);
  }).toPass({ intervals: [20] });
});

test('a screen that can store its log uploads it seldom, but a new item soon', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(Date.now());
  const sent = [];
  await show(page, 'Ham', sent);
  async function expectAfter(ms, lengths) {
    await page.clock.runFor(ms);
    await expect.poll(() => sent.map((batch) => batch.ms)).toEqual(lengths);
    // What was sent has been acknowledged, and the next batch is not stored yet.
    await expect.poll(() => countStored(page)).toBe(0);
  }
  await expect.poll(() => countStored(page)).toBe(1);
  await expectAfter(5000, [5000]);
  await page.evaluate(`log.show({ id: 'Ham', title: 'Ham', type: 'image' })`);
  await expectAfter(300_000, [5000, 300_000]);
  await page.evaluate(`log.show({ id: 'Pie', title: 'Pie', type: 'image' })`);
  await expectAfter(15_000, [5000, 300_000, 15_000]);
});
