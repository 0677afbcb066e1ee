import sharp from 'sharp';
import { addScreen, addWall, screenOf } from '#server/testing/screens.ts';
import { FAULTS, test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { expectShowing } from './support/paired-tv.ts';
import { addImage, expectPicture, holdBack, onAir } from './support/player.ts';
import { expect } from './support/test.ts';

async function openPanels(browser, owner, sizes) {
  const panels = [];
  for (const [width, height] of sizes) {
    const [screen, page] = [
      await addScreen(owner),
      await browser.newPage({ viewport: { width, height } }),
    ];
    await removeNewerBuiltIns(page);
    panels.push({ ...screen, page, open: () => page.goto(`/screen#${screen.token}`) });
  }
  return panels;
}

/** Which of the test picture's quarters is at each corner of the window. */
async function cornersOf(page) {
  const picture = sharp(await page.screenshot()).resize(4, 4, { fit: 'fill' });
  const data = await picture.removeAlpha().raw().toBuffer();
  return [0, 3, 12, 15].map((pixel) => {
    const [red, green, blue] = data.subarray(pixel * 3, pixel * 3 + 3);
    if (blue > red && blue > green) return 'blue';
    if (Math.abs(red - green) < 60) return red > 128 ? 'yellow' : 'black';
    return red > green ? 'red' : 'green';
  });
}

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((each) => each.close())));

const all = (colour) => [colour, colour, colour, colour];

test('four panels each draw a quarter, never the whole, also after an offline start', async ({
  browser,
  owner,
  network,
}) => {
  const item = await addImage(owner);
  const sizes = [640, 480, 320, 640].map((width) => [width, (width * 9) / 16]);
  const panels = await openPanels(browser, owner, sizes);
  const grid = { columns: 2, rows: 2, columnGapMm: 30, rowGapMm: 30, rotations: [180, 180, 0, 0] };
  const wall = await addWall(owner, panels, grid);

  // With the feed in hand and the wall's code held up, a panel draws nothing.
  const [first, second, , last] = panels;
  const release = await holdBack(last.page, '/assets/part-*.css');
  for (const { open } of panels) await open();
  const held = async () => (await screenOf(owner, last.id)).report?.downloads.held;
  await expect.poll(held).toBe(1);
  await expect(onAir(last.page)).toHaveCount(0);
  release();

  for (const [index, colour] of ['red', 'green', 'blue', 'yellow'].entries()) {
    await expectPicture(panels[index].page, item);
    await expect.poll(() => cornersOf(panels[index].page)).toEqual(all(colour));
  }

  await owner.ok('DELETE', `/api/screens/${first.id}`);
  await second.page.evaluate(() => navigator.serviceWorker?.ready.then(() => {}));
  network.fail(FAULTS.badGateway);
  await second.page.goto('about:blank');
  await second.open();
  await expect.poll(() => cornersOf(second.page)).toEqual(all('green'));

  network.restore();
  await owner.ok('DELETE', `/api/walls/${wall.id}`);
  await last.page.reload();
  await expect.poll(async () => new Set(await cornersOf(last.page)).size).toBeGreaterThan(1);
});

test('unlike resolutions lay out one canvas, under a test pattern that ends by itself', async ({
  browser,
  owner,
}) => {
  const item = await owner.addAnnouncement();
  const panels = await openPanels(browser, owner, [
    [1360, 768],
    [360, 640],
  ]);
  const [turned, upright] = panels.map(({ page }) => page);
  const grid = { columns: 2, rows: 1, inches: 43, columnGapMm: 17, rowGapMm: 0 };
  const arrangement = { ...grid, screenIds: panels.map(({ id }) => id), rotations: [90, 0] };
  await addWall(owner, panels, arrangement);
  await upright.clock.install();
  const canvasOf = (page) =>
    onAir(page)
      .locator('[data-orientation]')
      .evaluate(({ style }) => [style.width, style.height]);

  for (const { open, page } of panels) {
    await open();
    await expectShowing(page, item);
  }
  expect(await canvasOf(turned)).toEqual(['1539px', '1347px']);
  expect(await canvasOf(upright)).toEqual(['1539px', '1347px']);

  const slide = await onAir(upright).elementHandle();
  const pattern = upright.locator('[data-test-pattern]');
  const leftEdge = async () =>
    parseFloat(await pattern.locator('svg').first().getAttribute('viewBox'));
  const { screenIds } = arrangement;
  const { id } = await owner.ok('POST', '/api/test-patterns', { screenIds });
  await expect(pattern).toContainText('2');
  const before = await leftEdge();
  const trial = { ...arrangement, columnGapMm: 47 };
  await owner.ok('POST', '/api/test-patterns', { id, screenIds, trial });
  await expect.poll(leftEdge).toBeCloseTo(before + 30);
  expect(await slide.evaluate((element) => element.isConnected)).toBe(true);

  // Or the server would put the page's clock right again.
  await upright.context().setOffline(true);
  await upright.clock.fastForward('10:01');
  await expect(pattern).toHaveCount(0);
});
