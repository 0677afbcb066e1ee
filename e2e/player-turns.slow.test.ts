import { once } from 'node:events';
import { get } from 'node:http';
import { TURNS_PER_BUSINESS } from '#server/signage/media/limits.ts';
import { fileForm } from '#server/testing/client.ts';
import { ffmpeg } from '#server/testing/media.ts';
import { addScreen } from '#server/testing/screens.ts';
import { CAN_WAIT_HEADER } from '#shared/protocol/can-wait.ts';
import { expectPicture, onAir, storedFiles } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 480, height: 270 } });

/** Keeps every turn at a file taken, by readers that never read, until the result is called. */
async function takeAllTurns(url) {
  const options = { agent: false, headers: { [CAN_WAIT_HEADER]: '1' } };
  const requests = Array.from({ length: TURNS_PER_BUSINESS }, () =>
    get(url, options).on('error', () => undefined),
  );
  await Promise.all(requests.map((request) => once(request, 'response')));
  return () => requests.forEach((request) => request.destroy());
}

test('a screen plays on while a crowd has a new video, and fetches it once in its turn', async ({
  page,
  owner,
  product,
}) => {
  // Padded to 24 MB, which is more than a socket holds.
  const padded = await ffmpeg(
    '-f lavfi -i testsrc2=s=320x180:d=11:r=10 -c:v libx264 -preset ultrafast -pix_fmt yuv420p ' +
      '-b:v 18M -minrate 18M -maxrate 18M -bufsize 2M -x264-params nal-hrd=cbr -f mp4',
  );
  const { url } = await owner.ok('POST', '/api/media', fileForm(padded, 'advert.mp4'));
  const first = await owner.addAnnouncement({ durationSeconds: 3 });
  const statuses = [];
  page.on('response', (response) => {
    if (response.url().endsWith(url)) statuses.push(response.status());
  });
  await page.goto(`/screen#${(await addScreen(owner)).token}`);
  await expectPicture(page, first);

  // Turns run out by themselves, so they are taken only just before the screen asks.
  let release;
  await page.route(
    `**${url}`,
    async (route) => {
      release = await takeAllTurns(product.url + url);
      await route.continue();
    },
    { times: 1 },
  );
  const video = await owner.addVideo(undefined, { videoFile: url });
  await expect.poll(() => statuses).toContain(429);
  await expect(page.locator('[data-phase="waiting"]')).toBeAttached();
  await expect(onAir(page)).toHaveAttribute('data-on-air', first.id);

  // With the stand-in removed, the video's own still takes its place.
  await owner.remove(first.id);
  await expect(onAir(page)).toHaveAttribute('data-on-air', video.id);

  release();
  await expect.poll(() => storedFiles(page)).toContain(url);
  await expectPicture(page, video);
  expect(statuses.filter((status) => status !== 429)).toEqual([200]);
});
