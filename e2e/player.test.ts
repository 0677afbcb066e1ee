import {
  addAnnouncements,
  BOTH_HOSTS,
  countdown,
  counter,
  expectOnAir,
  holdBack,
  onAir,
  openDisplay,
  openStoppedDisplay,
} from './support/player.ts';
import { expect, test } from './support/test.ts';

const DAY_MS = 86_400_000;
const timingOf = (element) => element.getAnimations()[0]?.effect.getTiming();

test(
  'shows announcements for ten seconds, with a second between',
  BOTH_HOSTS,
  async ({ page, owner }) => {
    const [first, second] = await addAnnouncements(owner, ['Bread', 'Coffee']);
    await openStoppedDisplay(page, owner);
    await expectOnAir(page, first);
    await expect(counter(page)).toHaveText('1 / 2');
    await expect(page).toHaveTitle(`${owner.businessName} · Display`);
    const bar = countdown(page).locator('div');
    expect(await bar.evaluate(timingOf)).toMatchObject({ delay: 0, duration: 10_000 });

    await page.clock.runFor(9_990);
    await expectOnAir(page, first);
    await page.clock.runFor(10);
    await expectOnAir(page, second);
    await expect(counter(page)).toHaveText('2 / 2');
    expect(await bar.evaluate(timingOf)).toMatchObject({ delay: 1000, duration: 10_000 });
    await expect(onAir(page)).toHaveCSS('animation-duration', '1s');
    await expect(page.getByText('Bread', { exact: true })).toHaveCount(0);

    await page.clock.runFor(10_990);
    await expectOnAir(page, second);
    await page.clock.runFor(10);
    await expectOnAir(page, first);
  },
);

test('steps with the arrow keys and Space, and ignores Escape', async ({ page, owner }) => {
  const [a, b, c] = await addAnnouncements(owner, ['A', 'B', 'C']);
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, a);

  const presses = { ArrowRight: b, Escape: b, Space: c, ArrowLeft: b };
  for (const [key, item] of Object.entries(presses)) {
    await page.keyboard.press(key);
    await expectOnAir(page, item);
  }
});

test('reveals its buttons to a pointer or to focus', async ({ page, owner }) => {
  const [a, b, c] = await addAnnouncements(owner, ['A', 'B', 'C']);
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, a);
  const next = page.getByRole('button', { name: 'Next' });
  const previous = page.getByRole('button', { name: 'Previous' });
  await expect(next).toHaveCSS('opacity', '0');

  await next.click();
  await expectOnAir(page, b);
  await expect(previous).toHaveCSS('opacity', '1');
  await page.clock.runFor(3000);
  await expect(next).toHaveCSS('opacity', '0');

  await previous.focus();
  await expect(previous).toHaveCSS('opacity', '1');
  for (const item of [a, c]) {
    await page.keyboard.press('Space');
    await expectOnAir(page, item);
  }
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('reveals its buttons to a tap', async ({ page, owner }) => {
    const item = await owner.addAnnouncement();
    await openStoppedDisplay(page, owner);
    await expectOnAir(page, item);
    await onAir(page).tap();
    await expect(page.getByRole('button', { name: 'Next' })).toHaveCSS('opacity', '1');
  });
});

test(
  'lets the item on air finish through adds, edits and reorders',
  BOTH_HOSTS,
  async ({ page, owner }) => {
    const [a, b, c] = await addAnnouncements(owner, ['A', 'B', 'C']);
    await openStoppedDisplay(page, owner);
    await expectOnAir(page, a);
    await page.clock.runFor(10_000);
    await expectOnAir(page, b);
    await page.clock.runFor(6000);
    const slide = await onAir(page).elementHandle();

    const d = await owner.addAnnouncement({ title: 'D' });
    await expect(counter(page)).toHaveText('2 / 4');
    await owner.move(d.id, c.id);
    await owner.remove(a.id);
    await owner.edit(b.id, { content: { title: 'Reworded' } });
    await expect(onAir(page)).toContainText('Reworded');
    await expect(counter(page)).toHaveText('1 / 3');
    expect(await slide.innerText()).toContain('Reworded');

    await page.clock.runFor(4990);
    await expectOnAir(page, b);
    await page.clock.runFor(10);
    await expectOnAir(page, d);
  },
);

test('moves on at once when the item on air is removed or paused', async ({ page, owner }) => {
  const [a, b, c] = await addAnnouncements(owner, ['A', 'B', 'C']);
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, a);
  await page.keyboard.press('ArrowRight');
  await expectOnAir(page, b);

  await owner.remove(b.id);
  await expectOnAir(page, c);
  await owner.edit(c.id, { status: 'paused' });
  await expectOnAir(page, a);
});

test('never redraws the only announcement', async ({ page, owner }) => {
  const item = await owner.addAnnouncement();
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, item);
  const slide = await onAir(page).elementHandle();

  await page.clock.runFor(25_000);
  await expectOnAir(page, item);
  expect(await slide.evaluate((element) => element.isConnected)).toBe(true);
  await expect(onAir(page)).toHaveCSS('animation-name', 'none');
});

test('keeps the old item until a slow one has its picture', async ({ page, owner }) => {
  const first = await owner.addAnnouncement();
  const { url } = await owner.upload('still.webp');
  const slow = await owner.addAnnouncement({ title: 'Slow', backgroundImage: url });
  const release = await holdBack(page, url);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(`/display/${owner.key}`, { waitUntil: 'commit' });
  await expectOnAir(page, first);

  await page.keyboard.press('ArrowRight');
  await page.clock.runFor(3000);
  await expect(page.getByText('Slow', { exact: true })).toBeAttached();
  await expect(page.getByText('Slow', { exact: true })).toBeHidden();
  await expect(onAir(page)).toHaveAttribute('data-on-air', first.id);

  release();
  await expectOnAir(page, slow);
  await page.clock.runFor(10_990);
  await expectOnAir(page, slow);
});

for (const date of ['1970-01-01', '2099-01-01']) {
  test(`reads schedules by the server’s clock on a screen in ${date}`, async ({ page, owner }) => {
    const scheduledDate = new Date().toISOString().slice(0, 10);
    const expiresAt = new Date(Date.now() + DAY_MS).toISOString();
    const daily = { scheduleType: 'daily', scheduledDate, scheduledTime: '00:00' };
    const item = await owner.addAnnouncement(daily, { expiresAt });
    await openStoppedDisplay(page, owner, Date.parse(date));
    await expectOnAir(page, item);
  });
}

test('cuts instead of fading for those who prefer less motion', async ({ page, owner }) => {
  const [a, b] = await addAnnouncements(owner, ['A', 'B'], { durationSeconds: 3600 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openDisplay(page, owner);
  await expectOnAir(page, a);

  const opacityAtStart = page.getByRole('region').evaluate((player) => {
    window.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    return new Promise((resolve) =>
      player.addEventListener('animationstart', ({ target }) => {
        if (target.hasAttribute('data-on-air')) resolve(getComputedStyle(target).opacity);
      }),
    );
  });
  expect(await opacityAtStart).toBe('1');
  await expectOnAir(page, b);
});
