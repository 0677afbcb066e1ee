import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { addLayout } from '#server/testing/layouts.ts';
import { ffmpeg, roundTrip } from '#server/testing/media.ts';
import { addFeed, addScreen, addWall, screenOf } from '#server/testing/screens.ts';
import { firstShop } from '#server/testing/shop.ts';
import { FAULTS, test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { expectShowing } from './support/paired-tv.ts';
import { addImage, expectPicture, holdBack, onAir } from './support/player.ts';
import { expect, fixturePath } from './support/test.ts';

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

/** Which of the test picture's quarters is in these sixteenths of the window. */
async function coloursOf(page, sixteenths) {
  const picture = sharp(await page.screenshot()).resize(4, 4, { fit: 'fill' });
  const data = await picture.removeAlpha().raw().toBuffer();
  return sixteenths.map((pixel) => {
    const [red, green, blue] = data.subarray(pixel * 3, pixel * 3 + 3);
    if (blue > red && blue > green) return 'blue';
    if (Math.abs(red - green) < 60) return red > 128 ? 'yellow' : 'black';
    return red > green ? 'red' : 'green';
  });
}

const cornersOf = (page) => coloursOf(page, [0, 3, 12, 15]);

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

const SMALL = [320, 180];
const expectCorners = (page, colours) => expect.poll(() => cornersOf(page)).toEqual(colours);

/** Two minutes of the test picture, with a tone. */
async function addLongVideo(owner) {
  const sources = '-f image2pipe -i in -f lavfi -i sine=440:r=8000:d=120';
  const picture = '-vf scale=160:90,loop=599:1,setpts=N/5/TB -r 5 -g 5 -pix_fmt yuv420p';
  const bytes = await ffmpeg(
    `${sources} ${picture} -f mp4`,
    await readFile(fixturePath('plain.jpg')),
  );
  const content = {
    type: 'video',
    title: 'Tour',
    videoFile: (await roundTrip(owner, bytes)).media.url,
  };
  return (await owner.ok('POST', owner.itemsPath, { content })).items.at(-1);
}

/** When its video would have begun, by the date, which all of the pages share. */
const videoStartOf = (page) =>
  onAir(page)
    .locator('video')
    .evaluate(({ currentTime }) => Date.now() - currentTime * 1000);

async function expectInStep(one, other) {
  const apartMs = async () => Math.abs((await videoStartOf(one)) - (await videoStartOf(other)));
  await expect.poll(apartMs, { intervals: [100] }).toBeLessThan(50);
}

test('a video spans the wall in step, through sound, a restart and a panel that is off', async ({
  browser,
  owner,
  network,
}) => {
  const item = await addLongVideo(owner);
  const panels = await openPanels(browser, owner, [SMALL, SMALL]);
  const [left, right] = panels.map(({ page }) => page);
  await addWall(owner, panels, { feedId: owner.feedId, soundScreenId: panels[0].id });
  for (const { open } of panels) await open();
  await expectPicture(left, item);
  await expectCorners(left, ['red', 'red', 'blue', 'blue']);
  await expectCorners(right, ['green', 'green', 'yellow', 'yellow']);

  // Too little to be worth a seek, and plain to see at a seam.
  const video = await onAir(left).locator('video').elementHandle();
  await left.keyboard.press('Enter');
  await expect.poll(() => video.evaluate(({ muted }) => muted)).toBe(false);
  await expectInStep(left, right);
  await video.evaluate((element) => {
    const real = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'currentTime');
    Object.defineProperty(element, 'currentTime', {
      ...real,
      get: () => real.get.call(element) - 0.09,
    });
  });
  await expectInStep(left, right);

  await right.evaluate(() => navigator.serviceWorker?.ready.then(() => {}));
  await expect
    .poll(async () => (await screenOf(owner, panels[1].id)).report?.downloads)
    .toMatchObject({ isStreaming: false });
  await right.goto('about:blank');
  await expect.poll(async () => (await screenOf(owner, panels[1].id)).online).toBe(false);
  await expectCorners(left, ['red', 'red', 'blue', 'blue']);

  network.fail(FAULTS.badGateway);
  await panels[1].open();
  await expectPicture(right, item);
  await expectInStep(left, right);
  await expectCorners(right, ['green', 'green', 'yellow', 'yellow']);
  expect(await video.evaluate(({ isConnected, paused }) => isConnected && !paused)).toBe(true);
});

test('playing screens become an upright wall, which a layout spans and an urgent message does not', async ({
  browser,
  owner,
}) => {
  const item = await addImage(owner, 'plain.jpg', { fit: 'fill' });
  const panels = await openPanels(browser, owner, [SMALL, SMALL]);
  const [left, right] = panels.map(({ page }) => page);
  for (const { open } of panels) await open();
  await expectPicture(right, item);
  await expectCorners(right, ['red', 'green', 'blue', 'yellow']);

  // One hangs with its top to the left, and the other with its top to the right.
  const release = await holdBack(right, '/assets/part-*.css');
  const wall = await addWall(owner, panels, { rotations: [90, 270], columnGapMm: 40 });
  await expectCorners(right, all('black'));
  release();
  await expectCorners(left, ['blue', 'red', 'blue', 'red']);
  await expectCorners(right, ['green', 'yellow', 'green', 'yellow']);

  // Two zones, one above the other, each across both panels.
  const { id: feedId } = await addFeed(owner);
  await owner.ok('POST', `/api/feeds/${feedId}/items`, { content: item.content });
  const zones = [0, 50].map((y) => ({ x: 0, y, width: 100, height: 50, feedId }));
  const layout = await addLayout(owner, [], { zones });
  await owner.ok('PATCH', `/api/walls/${wall.id}`, { layoutId: layout.id, rotations: [0, 0] });
  const stripesOf = (page) => coloursOf(page, [0, 4, 8, 12]);
  await expect.poll(() => stripesOf(left)).toEqual(['red', 'blue', 'red', 'blue']);
  await expect.poll(() => stripesOf(right)).toEqual(['green', 'yellow', 'green', 'yellow']);

  const urgent = await owner.ok('POST', '/api/takeovers', { title: 'Fire' });
  for (const page of [left, right])
    await expect(page.getByText('Fire')).toBeInViewport({ ratio: 1 });
  await owner.ok('DELETE', `/api/takeovers/${urgent.id}`);
  await expect.poll(() => stripesOf(right)).toEqual(['green', 'yellow', 'green', 'yellow']);

  const weekday = ((new Date().getUTCDay() + 3) % 7) + 1;
  const openingHours = [{ weekday, opens: '09:00', closes: '10:00' }];
  await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { openingHours });
  await owner.ok('PATCH', `/api/walls/${wall.id}`, { isDarkWhenClosed: true });
  for (const page of [left, right]) await expectCorners(page, all('black'));
});

test('the bezels hide their share, and a panel that lacks a file holds up no other', async ({
  browser,
  owner,
}) => {
  const first = await addImage(owner, 'plain.jpg', { fit: 'fill' });
  const panels = await openPanels(browser, owner, [SMALL, SMALL]);
  const [left, right] = panels.map(({ page }) => page);
  // Each 5-inch picture is 110.7 mm wide, so the gap is as wide as one of them.
  await addWall(owner, panels, { inches: 5, columnGapMm: 110.7 });
  for (const { open, page } of panels) {
    await open();
    await expectPicture(page, first);
  }
  const { x, width } = await onAir(right).locator('img').boundingBox();
  expect([Math.round(x), Math.round(width)]).toEqual([-640, 960]);

  const { url } = await owner.upload('still.webp');
  await right.route(`**${url}`, (route) => route.abort());
  const second = await owner.addAnnouncement({ backgroundImage: url });
  await owner.remove(first.id);
  await expectPicture(left, second);
  await expectShowing(right, second);
  // Its words are where the other panel has them.
  const titleOn = async (page) => (await onAir(page).getByText('Fresh today').boundingBox()).x;
  await expect
    .poll(async () => (await titleOn(left)) - (await titleOn(right)))
    .toBeCloseTo(640, -1);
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
