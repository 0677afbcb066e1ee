import { readFileSync } from 'node:fs';
import { addLayout } from '#server/testing/layouts.ts';
import { ffmpeg, roundTrip } from '#server/testing/media.ts';
import { addFeed } from '#server/testing/screens.ts';
import { listedFilesIn } from '#shared/protocol/listed-files.ts';
import { FAULTS, test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { openLink } from './support/paired-tv.ts';
import { expectStored, onAir, pressNext, SECURE_ONLY } from './support/player.ts';
import { expect } from './support/test.ts';

const LONG = { durationSeconds: 3600 };

const zoneAt = (page, place) => page.locator('[data-zone]').nth(place);
const idsOnAir = (page) =>
  onAir(page).evaluateAll((layers) => layers.map((layer) => layer.dataset.onAir));
const expectZones = (page, items) =>
  expect.poll(() => idsOnAir(page)).toEqual(items.map(({ id }) => id));

/** A new feed, as its first item. */
async function feedWith(owner, name, ...contents) {
  const { id: feedId } = await addFeed(owner, name);
  let items;
  for (const content of contents)
    ({ items } = await owner.ok('POST', `/api/feeds/${feedId}/items`, { content }));
  return { ...items[0], feedId };
}

const notice = (title) => ({ type: 'notice', title, ...LONG });
async function photo(owner, title) {
  return { type: 'image', title, imageFile: (await owner.upload('still.webp')).url, ...LONG };
}
async function video(owner, title) {
  const sources = '-f lavfi -i color=teal:s=160x90:r=5:d=120 -f lavfi -i sine=440:r=8000:d=120';
  const { media } = await roundTrip(owner, await ffmpeg(`${sources} -g 5 -f mp4`));
  return { type: 'video', title, videoFile: media.url };
}

/** Lists each thing that goes on air from now on, however briefly. */
async function watchAir(page) {
  const seen = await page.evaluateHandle(() => {
    const known = new WeakSet(document.querySelectorAll('[data-on-air]'));
    const ids = [];
    new MutationObserver(() => {
      for (const layer of document.querySelectorAll<HTMLElement>('[data-on-air]')) {
        if (!known.has(layer)) ids.push(layer.dataset.onAir);
        known.add(layer);
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return ids;
  });
  return () => seen.evaluate((ids) => ids.splice(0));
}

test('a layout comes, changes and goes, and restarts only what changed', async ({
  page,
  owner,
  network,
}) => {
  const own = await owner.addAnnouncement(LONG);
  const main = await feedWith(owner, 'Main', notice('Lunch'), notice('Dinner'));
  const side = await feedWith(owner, 'Side', await photo(owner, 'Poster'));
  const other = await feedWith(owner, 'Other', notice('Parking'));
  const broken = await feedWith(owner, 'Broken', await photo(owner, 'Lost'), notice('Later'));
  network.faults.set(broken.content.imageFile, FAULTS.notFound);
  const empty = await addFeed(owner, 'Empty');
  const layout = await addLayout(owner, [main.feedId, side.feedId, empty.id]);
  const screen = await openLink(page, owner);
  await expectZones(page, [own]);
  const takeNewOnAir = await watchAir(page);
  await page.evaluate(() => {
    window['hasSaidLoading'] = false;
    new MutationObserver(() => {
      window['hasSaidLoading'] ||= document.body.textContent.includes('Loading display');
    }).observe(document.body, { subtree: true, childList: true });
  });

  await screen.change({ layoutId: layout.id });
  await expectZones(page, [main, side]);
  expect(await page.evaluate('hasSaidLoading')).toBe(false);
  await expect(zoneAt(page, 2)).toHaveText(owner.businessName);
  await expectStored(page, [side.content.imageFile]);
  expect(await takeNewOnAir()).toEqual([main.id, side.id]);

  await pressNext(page);
  const [first, second, third] = layout.zones;
  const zones = [
    { ...first, width: 50 },
    { ...second, x: 50, width: 25, feedId: other.feedId },
    { ...third, x: 75, width: 25, feedId: broken.feedId },
  ];
  await owner.ok('PATCH', `/api/layouts/${layout.id}`, { zones });
  await expectZones(page, [main, other, broken]);
  expect((await zoneAt(page, 0).boundingBox()).width).toBe(page.viewportSize().width / 2);
  await expect(zoneAt(page, 2).getByText(owner.businessName)).toBeVisible();
  await expectStored(page, []);
  expect(await takeNewOnAir()).toEqual([other.id, broken.id]);

  network.faults.clear();
  network.dropConnections();
  await expect(zoneAt(page, 2).getByText(owner.businessName)).toBeHidden();

  await screen.change({ layoutId: null });
  await expectZones(page, [own]);
  expect(await takeNewOnAir()).toEqual([own.id]);
});

test(
  'a reload with no server brings back every zone',
  SECURE_ONLY,
  async ({ page, owner, network }) => {
    const main = await feedWith(owner, 'Main', notice('Lunch'));
    const side = await feedWith(owner, 'Side', await photo(owner, 'Poster'));
    const layout = await addLayout(owner, [main.feedId, side.feedId]);
    await openLink(page, owner, { layoutId: layout.id });
    await expectStored(page, [side.content.imageFile]);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const lists = ['layout', 'slide-notice', 'slide-image'];
    const files = listedFilesIn(await page.locator('head').innerHTML(), lists);
    const areKept = async (paths) =>
      (await Promise.all(paths.map((path) => caches.match(path)))).every(Boolean);
    await expect.poll(() => page.evaluate(areKept, files)).toBe(true);
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

    network.fail();
    await page.reload();
    await expectZones(page, [main, side]);
    await expect(zoneAt(page, 0)).toContainText('Lunch');
    await expect(zoneAt(page, 1).locator('img').first()).toHaveJSProperty('complete', true);
  },
);

test('an old TV plays only the larger zone’s video and its sound, whichever that becomes', async ({
  page,
  owner,
}) => {
  await removeNewerBuiltIns(page);
  const left = await feedWith(owner, 'Left', await video(owner, 'Tour'));
  const right = await feedWith(owner, 'Right', await video(owner, 'Recipe'));
  const { id, zones } = await addLayout(owner, [left.feedId, right.feedId]);
  await page.addInitScript(() => {
    const count = () => document.querySelectorAll('video[src]').length;
    window['mostLoaded'] = 0;
    new MutationObserver(() => {
      window['mostLoaded'] = Math.max(window['mostLoaded'], count());
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await openLink(page, owner, { layoutId: id, playsSound: true });
  await page.keyboard.press('Enter');
  // Playwright's own checks on elements need the built-ins that are gone.
  const readZones = () =>
    page.evaluate(() =>
      Array.from(document.querySelectorAll('[data-zone] [data-on-air]'), (layer) => {
        const player = layer.querySelector('video');
        return player ? player.currentTime > 0 && !player.muted && 'heard' : layer.textContent;
      }),
    );
  await expect.poll(readZones).toEqual(['heard', 'Recipe']);
  const readSurround = () =>
    getComputedStyle(document.querySelector('[data-zone] [data-on-air] img')).backgroundImage;
  await expect.poll(() => page.evaluate(readSurround)).toContain('gradient');

  const moved = [
    { ...zones[0], width: 30 },
    { ...zones[1], x: 30, width: 70 },
  ];
  await owner.ok('PATCH', `/api/layouts/${id}`, { zones: moved });
  await expect.poll(readZones).toEqual(['Tour', 'heard']);
  expect(await page.evaluate('mostLoaded')).toBe(1);
});

test('takes up the new build if an upgrade has removed the code for layouts', async ({
  page,
  owner,
  network,
}) => {
  const own = await owner.addAnnouncement(LONG);
  const main = await feedWith(owner, 'Main', notice('Lunch'));
  const layout = await addLayout(owner, [main.feedId]);
  const screen = await openLink(page, owner);
  await expectZones(page, [own]);

  const html = readFileSync('dist/client/display.html', 'utf8');
  const [oldScript] = html.match(/\/assets\/main-[\w-]+\.js/);
  const newScript = '/assets/main-upgraded.js';
  network.faults.set(newScript, (_response, pass) => pass(oldScript));
  network.faults.set('/screen', (response) => {
    const headers = { 'content-type': 'text/html', 'cache-control': 'no-cache' };
    response.writeHead(200, headers).end(html.replace(oldScript, newScript));
  });
  // Only the old page asks for the part as a script: the updater fetches it as the new build's.
  let isUpgraded = false;
  page.on('domcontentloaded', () => (isUpgraded = true));
  await page.route('**/assets/part-*.js*', (route) =>
    isUpgraded || route.request().resourceType() === 'fetch' ? route.continue() : route.abort(),
  );
  network.dropConnections();
  await screen.change({ layoutId: layout.id });
  await expect.poll(() => isUpgraded).toBe(true);
  await expectZones(page, [main]);
});
