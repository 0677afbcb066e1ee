import { readFileSync } from 'node:fs';
import { slideFilesIn } from '#shared/protocol/listed-files.ts';
import { FAULTS, test } from './support/network.ts';
import {
  addImage,
  BOTH_HOSTS,
  counter,
  expectOnAir,
  expectPicture,
  expectStored,
  openDisplay,
  pressNext,
} from './support/player.ts';
import { expect } from './support/test.ts';

const LONG = { durationSeconds: 3600 };
const filesOf = (type) => slideFilesIn(readFileSync('dist/client/display.html', 'utf8'), [type]);

test(
  'loads a slide once the feed has its type, and keeps it for an outage',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    const first = await owner.addAnnouncement(LONG);
    await openDisplay(page, owner);
    await expectPicture(page, first);
    // The last of the page's own files.
    await expect.poll(() => network.requests.join()).toMatch(/inter-vietnamese/);
    await page.evaluate(() => navigator.serviceWorker?.ready.then(() => {}));
    const [script] = filesOf('image');
    expect(network.countOf(script)).toBe(0);

    const imported = page.waitForEvent(
      'requestfinished',
      (request) => request.resourceType() === 'script' && request.url().endsWith(script),
    );
    const image = await addImage(owner, 'still.webp', LONG);
    await imported;
    await expectStored(page, [first.content.backgroundImage, image.content.imageFile]);

    if (await page.evaluate(() => isSecureContext)) {
      const kept = (paths) => Promise.all(paths.map(async (path) => !!(await caches.match(path))));
      await expect.poll(() => page.evaluate(kept, filesOf('image'))).not.toContain(false);
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    }
    network.fail(FAULTS.badGateway);
    await page.goto('about:blank');
    await openDisplay(page, owner);
    await expectPicture(page, first);
    await pressNext(page);
    await expectPicture(page, image);
    expect(network.countOf(script)).toBe(1);
    expect(network.countOf(filesOf('video')[0])).toBe(0);
  },
);

test('asks again for a slide whose request hangs, and adds its style sheet once', async ({
  page,
  owner,
  network,
}) => {
  const item = await owner.addAnnouncement();
  const [script, sheet] = filesOf('announcement');
  await page.clock.install();
  // Without a route, the browser's cache would queue each request behind the one that hangs.
  const faults = [(route) => route.fulfill({ status: 404 }), () => {}];
  await page.route(`**${script}`, (route) => (faults.shift() ?? (() => route.continue()))(route));
  await openDisplay(page, owner);
  await expectOnAir(page, item);

  await expect(async () => {
    await page.clock.fastForward(11_000);
    expect(network.countOf(script)).toBeGreaterThan(0);
  }).toPass();
  await expectPicture(page, item);
  await expect(page.locator(`link[href="${sheet}"]`)).toHaveCount(1);
});

test('passes over an item whose slide will not load, until it does', async ({
  page,
  owner,
  network,
}) => {
  const image = await addImage(owner, 'still.webp', LONG);
  const other = await owner.addAnnouncement(LONG);
  const own = filesOf('image').filter((path) => !filesOf('announcement').includes(path));
  for (const path of own) network.faults.set(path, FAULTS.badGateway);
  await openDisplay(page, owner);
  await expectOnAir(page, other);
  await expect(counter(page)).toHaveText('2 / 2');

  network.faults.clear();
  await expectPicture(page, other);
  await pressNext(page);
  await expectPicture(page, image);
});
