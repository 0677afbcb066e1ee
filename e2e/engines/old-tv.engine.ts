import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { screenOf } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { beginOrder, button, confirmOrder, orderNumber } from '../support/kiosk.ts';
import { addItem, stillVideo } from './old-tv/scenes.ts';
import { expectShown, openScreen, test } from './old-tv/side-by-side.ts';
import { expect } from './support/test.ts';

const BRIEF = { durationSeconds: 3 };
const FAILED_REQUEST = /^(Failed to load resource|WebSocket connection to)/;

test.use({ businessZone: NOON_ZONE, viewport: { width: 960, height: 540 } });

const expectReport = (owner, screen, fields) =>
  expect.poll(async () => (await screenOf(owner, screen.id)).report).toMatchObject(fields);

/** Whether the service worker has all of the code that the page has loaded. */
async function canStartOffline() {
  await navigator.serviceWorker.ready;
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const code = loaded.filter((url) => /\/assets\/.+\.(js|css)$/.test(url));
  return (await Promise.all(code.map((url) => caches.match(url)))).every(Boolean);
}

test('Chromium 69 takes an edit, and plays on and reloads with the server stopped', async ({
  oldTv,
  owner,
  baseURL,
  product,
}) => {
  const notice = await addItem(owner, { type: 'notice', title: 'Open today' });
  const screen = await openScreen(oldTv, { owner, baseURL });
  await expectShown(oldTv, { items: [notice], words: ['Open today'] });
  await owner.edit(notice.id, { content: { title: 'Open late' } });
  await expectShown(oldTv, { items: [notice], words: ['Open late'] });

  const videoFile = await stillVideo(owner, 3);
  const items = [
    await owner.addAnnouncement(BRIEF),
    await addItem(owner, { type: 'video', title: 'Tour', videoFile }),
  ];
  await owner.remove(notice.id);
  async function expectLap() {
    for (const item of items) await expectShown(oldTv, { items: [item] });
  }
  await expectLap();
  // The photo, the video and its poster.
  await expectReport(owner, screen, { downloads: { held: 3, total: 3, isStreaming: false } });
  await expect.poll(() => oldTv.evaluate(canStartOffline)).toBe(true);
  expect(oldTv.errors).toEqual([]);

  await product.stop();
  try {
    await expectLap();
    await oldTv.reload();
    await expectLap();
  } finally {
    await product.start();
  }
  await owner.edit(items[0].id, { content: { title: 'Back again' } });
  await expectShown(oldTv, { items: [items[0]], words: ['Back again'] });
  expect(oldTv.errors.filter((error) => !FAILED_REQUEST.test(error))).toEqual([]);
});

test('Chromium 69 with no decoder for H.264 passes over such a video, and says so', async ({
  oldTv,
  owner,
  baseURL,
}) => {
  await owner.addVideo('h264-faststart.mp4');
  const notice = await addItem(owner, { type: 'notice', title: 'Open today', ...BRIEF });
  const screen = await openScreen(oldTv, { owner, baseURL });
  await expectReport(owner, screen, {
    lastError: { cause: { code: 'media-unreadable', title: 'Tour' } },
  });
  await expectShown(oldTv, { items: [notice] });
  expect(oldTv.errors).toEqual([]);

  // Televisions have one. This build of the engine was made without patented formats.
  const canPlay = () =>
    document.createElement('video').canPlayType('video/mp4; codecs=avc1.64001f');
  expect(await oldTv.evaluate(canPlay)).toBe('');
});

test('Chromium 69 says that it cannot be a kiosk, and calls the order from one that can', async ({
  oldTv,
  page,
  owner,
  baseURL,
}) => {
  await addProduct(owner);
  const refused = await openScreen(oldTv, { owner, baseURL }, { role: 'kiosk' });
  await expectShown(oldTv, { words: ['This browser is too old for a kiosk'] });
  await expectReport(owner, refused, { showing: 'unsupported' });

  const pickup = await openScreen(oldTv, { owner, baseURL }, { role: 'pickup' });
  await expectReport(owner, pickup, { showing: 'pickup' });
  await beginOrder(page, owner);
  await button(page, 'Add Pork pie').click();
  await confirmOrder(page);
  await expect(orderNumber(page, 1)).toBeVisible();

  const numbers = () =>
    oldTv.evaluate(() =>
      [...document.querySelectorAll('li')].map((tile) => [
        tile.closest('section').querySelector('h2').textContent,
        tile.textContent,
      ]),
    );
  await expect.poll(numbers).toEqual([['Preparing', '1']]);
  const [order] = (await owner.ok('GET', '/api/orders')).orders;
  await owner.ok('PATCH', `/api/orders/${order.id}`, { from: 'new', status: 'ready' });
  await expect.poll(numbers).toEqual([['Ready', '1']]);
  expect(oldTv.errors).toEqual([]);
});
