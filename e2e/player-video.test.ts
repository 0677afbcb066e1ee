import { expectOnAir, onAir, openDisplay, openStoppedDisplay } from './support/player.ts';
import { expect, test } from './support/test.ts';

/** Notes each start and end of a video, by title, with how many were playing at the time. */
async function watchVideos(page) {
  await page.addInitScript(() => {
    window.videoEvents = [];
    for (const type of ['play', 'ended']) {
      const note = ({ target }) => {
        const playing = [...document.querySelectorAll('video')].filter((video) => !video.paused);
        window.videoEvents.push(`${target.ariaLabel} ${type}, ${playing.length} playing`);
      };
      document.addEventListener(type, note, true);
    }
  });
  return (count) => page.evaluate((end) => window.videoEvents.slice(0, end), count);
}

test('plays videos muted, to their end and one at a time', async ({ page, owner }) => {
  const thumbnail = (await owner.upload('plain.jpg')).url;
  await owner.addVideo('h264-faststart.mp4', { title: 'One', thumbnail });
  await owner.addVideo('vp9.webm', { title: 'Two' });
  const last = await owner.addAnnouncement({ durationSeconds: 3600 });
  const events = await watchVideos(page);
  await openDisplay(page, owner);

  const video = page.getByLabel('One');
  await expect(video).toHaveJSProperty('muted', true);
  await expect(video).toHaveAttribute('poster', thumbnail);
  await expect(video).toHaveCSS('object-fit', 'contain');
  await expectOnAir(page, last);
  expect(await events()).toEqual([
    'One play, 1 playing',
    'One ended, 0 playing',
    'Two play, 1 playing',
    'Two ended, 0 playing',
  ]);
});

test('stops a video that is skipped before starting the next', async ({ page, owner }) => {
  await owner.addVideo('h264-faststart.mp4', { title: 'One' });
  await owner.addVideo('vp9.webm', { title: 'Two' });
  const events = await watchVideos(page);
  await page.addInitScript(() => {
    const skip = () => window.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    document.addEventListener('timeupdate', skip, { capture: true, once: true });
  });
  await openDisplay(page, owner);

  await expect.poll(() => events(2)).toEqual(['One play, 1 playing', 'Two play, 1 playing']);
});

test('repeats the only video', async ({ page, owner }) => {
  await owner.addVideo();
  const events = await watchVideos(page);
  await openDisplay(page, owner);

  const once = ['Tour play, 1 playing', 'Tour ended, 0 playing'];
  await expect.poll(() => events(4)).toEqual([...once, ...once]);
});

test('passes over a video that fails, without showing it', async ({ page, owner }) => {
  const first = await owner.addAnnouncement();
  const broken = await owner.addVideo();
  const last = await owner.addAnnouncement();
  await page.route(`**${broken.content.videoFile}`, (route) => route.abort());
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, first);

  await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Tour', { exact: true })).toBeAttached();
  await expect(onAir(page)).toHaveAttribute('data-on-air', first.id);
  await page.clock.runFor(1000);
  await expectOnAir(page, last);
});

test('shows the title of an only video that fails, until it loads', async ({ page, owner }) => {
  const { content } = await owner.addVideo();
  await page.route(`**${content.videoFile}`, (route) => route.abort());
  const events = await watchVideos(page);
  await openDisplay(page, owner);
  await expect(page.getByText('Tour', { exact: true })).toBeVisible();

  await page.unrouteAll();
  await expect.poll(() => events()).toContain('Tour ended, 0 playing');
  await expect(page.getByText('Tour', { exact: true })).toBeHidden();
});
