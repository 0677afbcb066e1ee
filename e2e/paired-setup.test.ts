import { addFeed } from '#server/testing/screens.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { addImage, holdBack, onAir } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 960, height: 540 }, deviceScaleFactor: 2 });

test('a screen follows its feed and rotation, and reports what it holds', async ({
  page,
  owner,
}) => {
  const item = await owner.addAnnouncement({ durationSeconds: 300 });
  // As on an old television.
  await page.addInitScript('delete window.ResizeObserver');
  const screen = await openLink(page, owner);
  await screen.expectReport({
    feed: { id: owner.feedId, revision: (await owner.feed()).revision },
    downloads: { held: 1, total: 1, isStreaming: false },
    showing: 'item',
    itemId: item.id,
    width: 1920,
    height: 1080,
    build: expect.stringMatching(/^\w+$/),
    lastError: null,
  });

  // Where the slide's own top left corner is drawn.
  for (const [rotation, orientation, corner] of [
    [90, 'portrait', [960, 0]],
    [180, 'landscape', [960, 540]],
    [270, 'portrait', [0, 540]],
    [0, 'landscape', [0, 0]],
  ]) {
    await screen.change({ rotation });
    const readCorner = (slide) => {
      const mark = slide.appendChild(document.createElement('i'));
      Object.assign(mark.style, { position: 'absolute', top: 0, left: 0 });
      const { x, y } = mark.getBoundingClientRect();
      mark.remove();
      return [x, y].map((place) => Math.abs(Math.round(place)));
    };
    await expect.poll(() => onAir(page).evaluate(readCorner)).toEqual(corner);
    await expect(page.locator(`[data-orientation=${String(orientation)}]`)).toBeVisible();
  }

  const release = await holdBack(page, '/media/**');
  await addImage(owner, 'still.webp');
  const { revision } = await owner.feed();
  await screen.expectReport({ feed: { revision }, downloads: { held: 1, total: 2 } });
  release();
  await screen.expectReport({ feed: { revision }, downloads: { held: 2, total: 2 } });

  const empty = await addFeed(owner);
  expect(empty.revision).toBeLessThan(revision);
  await screen.change({ feedId: empty.id });
  await expect(page.getByText('No Content Available')).toBeVisible();
  await screen.expectReport({ feed: { id: empty.id }, showing: 'nothing', itemId: null });

  const [title, body] = ['W'.repeat(50), '<b>مغلق</b>寿司'.repeat(15)];
  const takeover = await owner.ok('POST', '/api/takeovers', { title, body });
  await expect(page.getByRole('alert')).toHaveText(title + body);
  for (const words of [title, body]) {
    await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
  }
  await screen.change({ feedId: owner.feedId });
  await owner.ok('DELETE', `/api/takeovers/${takeover.id}`);
  await expectShowing(page, item);
});

test('a screen reports the item that it could not play', async ({ page, owner }) => {
  await addImage(owner);
  await page.route('**/media/**', (route) =>
    route.fulfill({ contentType: 'image/png', body: '?' }),
  );
  const screen = await openLink(page, owner);
  await screen.expectReport({
    showing: 'nothing',
    lastError: {
      message: '“Poster” has a file that this screen could not read.',
      cause: { code: 'media-unreadable', title: 'Poster' },
    },
  });
});
