import { film, roundTrip } from '#server/testing/media.ts';
import { addScreen } from '#server/testing/screens.ts';
import { FAULTS, test } from './support/network.ts';
import { addAnnouncements, addImage, holdBack, onAir, pressNext } from './support/player.ts';
import { expect } from './support/test.ts';

const LONG = { durationSeconds: 3600 };

test.use({ viewport: { width: 480, height: 270 } });

async function openScreen(page, owner, wrongByMinutes = 0) {
  await page.addInitScript((wrongByMs) => {
    const trueDate = Date.now;
    Date.now = () => trueDate() + wrongByMs;
  }, wrongByMinutes * 60_000);
  await page.goto(`/screen#${(await addScreen(owner)).token}`);
  return page;
}

async function expectAll(pages, item) {
  for (const page of pages) await expect(onAir(page)).toHaveAttribute('data-on-air', item.id);
}

/** Waits for a moment when every page shows the item. */
function expectTogether(pages, item) {
  const shown = () => Promise.all(pages.map((page) => onAir(page).getAttribute('data-on-air')));
  return expect
    .poll(shown, { intervals: [100], timeout: 30_000 })
    .toEqual(pages.map(() => item.id));
}

test('screens with wrong clocks agree after a late start, edits, an outage and a reboot', async ({
  page,
  browser,
  owner,
  network,
}) => {
  const [a, b, c] = await addAnnouncements(owner, ['A', 'B', 'C'], LONG);
  await openScreen(page, owner, 95);
  await expectAll([page], a);
  await owner.edit(a.id, { content: { durationSeconds: 3 } });
  await expectAll([page], b);

  const late = await openScreen(await browser.newPage(), owner, -70);
  await expectAll([late], b);

  // By its own date this screen would be at C.
  await expect.poll(() => network.requests.join()).toMatch(/inter-vietnamese/);
  network.fail();
  await page.goto('about:blank');
  await page.goto('/screen');
  await expectAll([page], b);
  network.restore();

  await owner.edit(b.id, { status: 'paused' });
  await expectAll([page, late], c);

  await owner.edit(c.id, { content: { durationSeconds: 3 } });
  await expectTogether([page, late], a);
  network.fail();
  await expectTogether([page, late], c);
  await expectTogether([page, late], a);
  await late.close();
});

test('a screen keeps its picture until a file comes, and returns from a detour', async ({
  page,
  owner,
}) => {
  const first = await owner.addAnnouncement(LONG);
  const poster = await addImage(owner, 'still.webp', LONG);
  const release = await holdBack(page, poster.content.imageFile);
  await page.clock.install();
  await page.goto(`/screen#${(await addScreen(owner)).token}`);
  await expectAll([page], first);

  await owner.edit(first.id, { content: { durationSeconds: 3 } });
  await expect(page.locator('[data-phase="waiting"]')).toBeAttached();
  await owner.edit(first.id, { content: LONG });
  await expectAll([page], first);
  release();
  await expectAll([page], poster);

  await pressNext(page);
  await expectAll([page], first);
  await page.clock.fastForward(30_000);
  await expectAll([page], poster);
});

/** Copies the play log as it is stored, since the screen deletes what it has uploaded. */
async function watchPlayLog(page) {
  await page.addInitScript(() => {
    window.batches = {};
    IDBObjectStore.prototype.put = new Proxy(Reflect.get(IDBObjectStore.prototype, 'put'), {
      apply(put, store, [value, key]) {
        if (store.name === 'batches') window.batches[key] = JSON.parse(value[0]);
        return put.call(store, value, key);
      },
    });
  });
  const titlesOf = ({ plays, items }) =>
    plays.filter(([, , , count]) => count > 0).map(([place]) => items[place].title);
  return async () =>
    (await page.evaluate(() => Object.values(window.batches))).flatMap(titlesOf).join('');
}

test('a screen logs each turn that it drew, and none that failed', async ({
  page,
  owner,
  network,
}) => {
  const brief = { durationSeconds: 3 };
  const [a] = await addAnnouncements(owner, ['A'], LONG);
  const broken = await addImage(owner, 'still.webp', brief);
  network.faults.set(broken.content.imageFile, FAULTS.notFound);
  const [b] = await addAnnouncements(owner, ['B'], brief);
  const loggedTitles = await watchPlayLog(page);
  await openScreen(page, owner);
  await expect(onAir(page)).toHaveAttribute('data-phase', 'shown');

  await owner.edit(a.id, { content: brief });
  await expectAll([page], b);
  await owner.remove(a.id);
  await owner.remove(broken.id);
  await expect.poll(loggedTitles).toMatch(/^(AB)+B+$/);
});

test('a screen that starts late seeks into the video', async ({ page, owner }) => {
  const twoMinutes = await film('-an -vf setpts=60*PTS -r 2 -pix_fmt yuv420p -f mp4');
  const { media } = await roundTrip(owner, twoMinutes);
  await owner.ok('POST', owner.itemsPath, {
    content: { type: 'video', title: 'Tour', videoFile: media.url },
  });
  const startedAt = Date.now();
  await page.addInitScript(() =>
    document.addEventListener(
      'playing',
      ({ target }) => (window.firstPosition ??= target.currentTime),
      true,
    ),
  );
  await expect.poll(() => Date.now() - startedAt).toBeGreaterThan(1500);
  await openScreen(page, owner, 9);

  await expect.poll(() => page.evaluate(() => window.firstPosition)).toBeGreaterThan(1.5);
  const aheadMs = () =>
    page
      .getByLabel('Tour')
      .evaluate((video) => performance.timeOrigin + performance.now() - video.currentTime * 1000)
      .then((videoStartedAt) => Math.abs(startedAt - videoStartedAt));
  await expect.poll(aheadMs).toBeLessThan(1000);
});
