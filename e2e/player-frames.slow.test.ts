import { recordFrames } from './support/frames.ts';
import {
  addImage,
  expectPicture,
  holdBack,
  onAir,
  openDisplay,
  pressNext,
} from './support/player.ts';
import { expect, test } from './support/test.ts';

const LONG = { durationSeconds: 3600 };

test.use({ viewport: { width: 480, height: 270 } });

async function expectSettled(page, item) {
  await expectPicture(page, item);
  // A video ends by itself, and may be gone before its transition is seen to be over.
  if (item.content.type === 'video') return;
  await page.waitForFunction(() => !document.querySelector('[data-phase=entering]'));
}

test('draws no blank frame in any transition', async ({ page, owner }) => {
  // In this order, each kind of item is followed by each kind.
  const add = {
    announcement: () => owner.addAnnouncement(LONG),
    image: () => addImage(owner, 'plain.jpg', LONG),
    video: () => owner.addVideo(),
  };
  const kinds = 'announcement announcement image image video video announcement video image';
  const items = [];
  for (const kind of kinds.split(' ')) items.push(await add[kind]());
  const [first, second, last] = [items[0], items[1], items.at(-1)];
  await openDisplay(page, owner);
  await expectSettled(page, first);
  const frames = await recordFrames(page);

  async function step(name, act, item) {
    frames.during(name);
    await act();
    await expectSettled(page, item);
    await expect.poll(frames.count, `frames seen in "${name}"`).toBeGreaterThan(1);
  }

  for (const [index, from] of items.entries()) {
    const to = items[index + 1] ?? first;
    const name = `${from.content.type} to ${to.content.type}`;
    await step(name, () => from.content.type === 'video' || pressNext(page), to);
  }
  await step('previous', () => page.keyboard.press('ArrowLeft'), last);
  await step('removal', () => owner.remove(last.id), first);

  const [photo, slowPhoto] = [await owner.upload('still.webp'), await owner.upload('plain.jpg')];
  await step(
    'edit',
    async () => {
      const picture = onAir(page).locator('img');
      const before = await picture.getAttribute('src');
      await owner.edit(first.id, {
        content: { title: 'New', theme: 'warm', backgroundImage: photo.url },
      });
      await expect(picture).not.toHaveAttribute('src', before);
    },
    first,
  );

  await step(
    'slow media',
    async () => {
      const release = await holdBack(page, slowPhoto.url);
      await Promise.all([
        page.waitForRequest(`**${slowPhoto.url}`),
        owner.edit(second.id, { content: { backgroundImage: slowPhoto.url } }),
      ]);
      await pressNext(page);
      await expect(page.locator('[data-phase=waiting]')).toBeAttached();
      await page.screenshot();
      release();
    },
    second,
  );

  await step(
    'quick presses',
    async () => {
      await page.evaluate(async () => {
        for (let press = 0; press < 5; press += 1) {
          dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
          await new Promise(requestAnimationFrame);
        }
      });
    },
    items[6],
  );

  expect(await frames.blankSteps()).toEqual([]);
});

test('repeats the only video with no blank frame', async ({ page, owner }) => {
  const video = await owner.addVideo();
  await openDisplay(page, owner);
  await expectSettled(page, video);
  const frames = await recordFrames(page);
  const nextEvent = (type) =>
    page.evaluate(
      (name) => new Promise((done) => addEventListener(name, () => done(), true)),
      type,
    );

  await nextEvent('ended');
  await nextEvent('timeupdate');
  await Promise.all([nextEvent('playing'), pressNext(page)]);
  await expectPicture(page, video);
  expect(frames.count()).toBeGreaterThan(5);
  expect(await frames.blankSteps()).toEqual([]);
});

test('the frame check notices a stage that drops the old slide too soon', async ({
  page,
  owner,
}) => {
  const first = await owner.addAnnouncement(LONG);
  await addImage(owner, 'plain.jpg', LONG);
  await openDisplay(page, owner);
  await expectSettled(page, first);
  await onAir(page).evaluate(() => {
    document.styleSheets[0].insertRule('[data-phase=leaving] { display: none }');
  });
  const frames = await recordFrames(page);

  await expect(async () => {
    frames.during('broken');
    await pressNext(page);
    await expect(page.locator('[data-phase=entering]')).toBeAttached();
    await expect(onAir(page)).toHaveAttribute('data-phase', 'shown');
    expect(await frames.blankSteps()).toEqual(['broken']);
  }).toPass();
});
