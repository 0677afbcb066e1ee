import { film, roundTrip } from '#server/testing/media.ts';
import { addScreen } from '#server/testing/screens.ts';
import {
  BOTH_HOSTS,
  expectOnAir,
  expectPicture,
  onAir,
  openDisplay,
  openStoppedDisplay,
  pressNext,
} from './support/player.ts';
import { expect, test } from './support/test.ts';

/** Notes each start and end of a video, by title, with how many held a decoder at the time. */
async function watchVideos(page) {
  await page.addInitScript(() => {
    window.videoEvents = [];
    for (const type of ['play', 'ended']) {
      const note = ({ target }) => {
        const loaded = [...document.querySelectorAll('video')].filter((video) => video.src);
        window.videoEvents.push(`${target.ariaLabel} ${type}, ${loaded.length} loaded`);
      };
      document.addEventListener(type, note, true);
    }
  });
  return (count) => page.evaluate((end) => window.videoEvents.slice(0, end), count);
}

test('plays videos muted, to their end and one at a time', BOTH_HOSTS, async ({ page, owner }) => {
  const thumbnail = (await owner.upload('plain.jpg')).url;
  await owner.addVideo('h264-faststart.mp4', { title: 'One', thumbnail });
  await owner.addVideo('vp9.webm', { title: 'Two' });
  const last = await owner.addAnnouncement({ durationSeconds: 3600 });
  const events = await watchVideos(page);
  // The first video may be over before a check from here could see it.
  await page.addInitScript(() => {
    const note = ({ target }) => {
      const { muted, poster } = target;
      window.firstVideo = { muted, poster, fit: getComputedStyle(target).objectFit };
    };
    document.addEventListener('ended', note, { capture: true, once: true });
  });
  await openDisplay(page, owner);

  await expectOnAir(page, last);
  expect(await page.evaluate('firstVideo')).toEqual({
    muted: true,
    poster: expect.stringMatching(/^blob:/),
    fit: 'contain',
  });
  expect(await events()).toEqual([
    'One play, 1 loaded',
    'One ended, 1 loaded',
    'Two play, 1 loaded',
    'Two ended, 1 loaded',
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

  await expect.poll(() => events(2)).toEqual(['One play, 1 loaded', 'Two play, 1 loaded']);
});

// Each makes the first video misbehave as some televisions do.
const MISBEHAVIOURS = {
  'has no picture': () => {
    Object.defineProperty(HTMLVideoElement.prototype, 'videoWidth', { get: () => 0 });
  },
  'may not autoplay': () => {
    HTMLMediaElement.prototype.play = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  },
  'cannot be decoded': () => {
    HTMLVideoElement.prototype.play = function () {
      this.src = URL.createObjectURL(new Blob(['noise']));
      return HTMLMediaElement.prototype.play.call(this);
    };
  },
};

for (const [name, misbehave] of Object.entries(MISBEHAVIOURS)) {
  test(`passes over a video that ${name}, without showing it`, async ({ page, owner }) => {
    const first = await owner.addAnnouncement();
    await owner.addVideo();
    const last = await owner.addAnnouncement();
    await openStoppedDisplay(page, owner);
    await expectOnAir(page, first);
    await page.evaluate(misbehave);
    await page.evaluate(() => {
      addEventListener('animationstart', ({ target }) => {
        if (target.querySelector('video')) window.wasShown = true;
      });
    });

    await pressNext(page);
    await expectOnAir(page, last);
    expect(await page.evaluate('window.wasShown')).toBeUndefined();
  });
}

/** As reported of Samsung's 2022 sets, a video refuses any `blob:` address. */
function refuseBlobs() {
  Object.defineProperty(HTMLMediaElement.prototype, 'src', {
    get() {
      return this.getAttribute('src');
    },
    set(url) {
      this.setAttribute('src', url.startsWith('blob:') ? `${url}-refused` : url);
    },
  });
}

test('streams a stored video that will not play from its blob', async ({ page, owner }) => {
  const video = await owner.addVideo();
  await owner.addAnnouncement({ durationSeconds: 3 });
  await page.addInitScript(refuseBlobs);
  await openDisplay(page, owner);

  await expectPicture(page, video);
  await expect(page.getByLabel('Tour')).toHaveAttribute('src', video.content.videoFile);
});

test('a paired screen streams it within the same turn', async ({ page, owner }) => {
  const long = await film('-an -vf setpts=300*PTS -r 1 -f mp4');
  const videoFile = (await roundTrip(owner, long)).media.url;
  const content = { type: 'video', title: 'Tour', videoFile };
  await owner.ok('POST', owner.itemsPath, { content });
  await page.addInitScript(refuseBlobs);
  await page.goto(`/screen#${(await addScreen(owner)).token}`);

  await expect(page.getByLabel('Tour')).toHaveAttribute('src', videoFile);
  await expect(page.getByText('Tour', { exact: true })).toBeHidden();
});

test('moves on from a video that stalls', async ({ page, owner }) => {
  const video = await owner.addVideo();
  const next = await owner.addAnnouncement();
  await page.addInitScript(() => {
    addEventListener(
      'timeupdate',
      ({ target }) => target.currentTime > 0 && (target.playbackRate = 0),
      true,
    );
  });
  await openStoppedDisplay(page, owner);
  await expectPicture(page, video);
  await expect(page.getByLabel('Tour')).toHaveJSProperty('playbackRate', 0);

  await page.clock.runFor(6000);
  await expect(onAir(page)).toHaveAttribute('data-on-air', video.id);
  await page.clock.runFor(5000);
  await expectOnAir(page, next);
});

test('shows the title of an only video that fails, until it loads', async ({ page, owner }) => {
  const { content } = await owner.addVideo();
  await page.route(`**${content.videoFile}`, (route) => route.abort());
  const events = await watchVideos(page);
  await openDisplay(page, owner);
  await expect(page.getByText('Tour', { exact: true })).toBeVisible();

  await page.unrouteAll();
  await expect.poll(() => events()).toContain('Tour play, 1 loaded');
  await expect(page.getByText('Tour', { exact: true })).toBeHidden();
});
