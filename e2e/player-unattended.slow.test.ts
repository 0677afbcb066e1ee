import {
  addAnnouncements,
  addImage,
  BOTH_HOSTS,
  expectOnAir,
  expectPicture,
  onAir,
  openStoppedDisplay,
  pressNext,
  SECURE_ONLY,
} from './support/player.ts';
import { expect, test } from './support/test.ts';

test(
  'hides the cursor, and offers full screen to a pointer',
  BOTH_HOSTS,
  async ({ page, owner }) => {
    const item = await addImage(owner, 'plain.jpg', { fit: 'fill' });
    await openStoppedDisplay(page, owner);
    await expectPicture(page, item);
    const picture = page.getByRole('img', { name: 'Poster' });
    await expect(picture).toHaveCSS('object-fit', 'cover');
    await owner.edit(item.id, { content: { fit: 'fit' } });
    await expect(picture).toHaveCSS('object-fit', 'contain');
    await expect(picture).toHaveCSS('cursor', 'none');

    await page.getByRole('button', { name: 'Full screen' }).click();
    await expect(picture).toHaveCSS('cursor', 'auto');
    await page.getByRole('button', { name: 'Exit full screen' }).click();
    const enter = page.getByRole('button', { name: 'Full screen', exact: true });
    await expect(enter).toBeVisible();
    await page.clock.runFor(3000);
    await expect(enter).toHaveCSS('opacity', '0');
    await expect(picture).toHaveCSS('cursor', 'none');
  },
);

test('takes the wake lock, and takes it back', SECURE_ONLY, async ({ page, context, owner }) => {
  await context.grantPermissions(['screen-wake-lock']);
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => (window.lock = await request(type));
  });
  const isHeld = () => page.evaluate(() => window.lock?.released === false);
  await openStoppedDisplay(page, owner);
  await expect.poll(isHeld).toBe(true);

  await page.evaluate(() => window.lock.release());
  await page.clock.runFor(30_000);
  await expect.poll(isHeld).toBe(true);
});

test('passes over a slide that throws, and restarts a player that does', async ({
  page,
  owner,
}) => {
  const [a, , c] = await addAnnouncements(owner, ['A', 'Cursed', 'C']);
  await page.addInitScript(() => {
    const styleOf = window.getComputedStyle;
    window.getComputedStyle = (element, ...rest) => {
      if (element.textContent === 'Cursed') throw new Error('A slide broke');
      return styleOf(element, ...rest);
    };
  });
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, a);
  await pressNext(page);
  await expectOnAir(page, c);

  await page.evaluate(() => {
    const { isFinite } = Number;
    Number.isFinite = (value) => {
      if (value === 7000) throw new Error('The player broke');
      return isFinite(value);
    };
  });
  await owner.edit(c.id, { content: { durationSeconds: 7 } });
  await expect(page.getByRole('status')).toContainText('Back in a moment');
  await page.clock.runFor(5000);
  await expectOnAir(page, a);
});

test('shows the words of announcements when no photo will load', async ({ page, owner }) => {
  const [a, b] = await addAnnouncements(owner, ['Bread', 'Coffee']);
  await page.route('**/media/*', (route) => route.abort());
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, b);
  await expect(onAir(page)).toContainText('Coffee');
  await page.clock.runFor(11_000);
  await expectOnAir(page, a);
});

test('gives up on a streamed picture that never comes', async ({ page, owner }) => {
  const [first, slow, last] = [
    await owner.addAnnouncement(),
    await addImage(owner),
    await owner.addAnnouncement(),
  ];
  await page.addInitScript(() => delete IDBFactory.prototype.open);
  await page.route(`**${slow.content.imageFile}`, () => {});
  await openStoppedDisplay(page, owner);
  await expectOnAir(page, first);

  await pressNext(page);
  await expect(page.getByText('Poster')).toBeAttached();
  await page.clock.runFor(8000);
  await expect(onAir(page)).toHaveAttribute('data-on-air', last.id);
});
