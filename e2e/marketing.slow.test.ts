import { counter, countdown, onAir } from './support/player.ts';
import { expect, test } from './support/test.ts';

const link = (page, name) => page.getByRole('link', { name });

test('the home page leads to its demos', async ({ page }) => {
  await page.goto('/');
  await link(page, 'View demos').click();
  await expect(link(page, 'A shop display')).toBeInViewport();
  await link(page, 'A shop display').click();
  await expect(counter(page)).toHaveText('1 / 3');
});

test('the hero plays on, and stands still while paused', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('/');
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect(countdown(page).locator('div')).toHaveCSS('animation-play-state', 'paused');
  await page.clock.runFor(30_000);
  await expect(countdown(page)).toBeVisible();
  await expect(counter(page)).toHaveText('1 / 5');

  await page.getByRole('button', { name: 'Play' }).click();
  await page.clock.runFor(11_000);
  await expect(counter(page)).toHaveText('2 / 5');
});

test('the hero starts paused for someone who asks for less motion', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('the hero leaves the space bar to the page', async ({ page }) => {
  await page.goto('/');
  await expect(countdown(page)).toBeVisible();
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('a headline typed on the phone goes on the screen in the window', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Next' }).click();
  await expect(onAir(page)).toContainText('Morning coffee');

  await page.getByRole('textbox', { name: 'Headline' }).fill('Rye <b>today</b>');
  await expect(onAir(page)).toContainText('Rye <b>today</b>');
  await page.getByRole('radio', { name: 'Vibrant' }).check();
  await expect(onAir(page).getByText('Rye')).toHaveCSS('text-transform', 'uppercase');

  await page.getByRole('heading', { level: 1 }).click();
  await expect(counter(page)).toHaveText(/ \/ 5$/);
});

test('the kiosk page pictures the real kiosk, and a tap opens it', async ({ page }) => {
  await page.goto('/selfservekiosks');
  await expect(
    page.frameLocator('[title="The kiosk"]').getByText('Select meats').first(),
  ).toBeVisible();
  await page.getByRole('link', { name: 'The kiosk', exact: true }).click();
  await expect(page).toHaveURL('/selfservekiosks/demo');
});

test('the footer leads to the licences of the fonts and icons', async ({ page }) => {
  await page.goto('/');
  await link(page, 'Credits and licences').click();
  for (const notice of [
    'Copyright 2020 The Fraunces Project Authors',
    'Copyright 2016 The Inter Project Authors',
    'SIL OPEN FONT LICENSE Version 1.1',
    'ISC License',
    'Lucide Icons and Contributors',
  ]) {
    await expect(page.locator('body')).toContainText(notice);
  }
});

test('a page opened by its address starts at its top, and a reload keeps the place', async ({
  page,
}) => {
  const scrolled = () => page.evaluate(() => scrollY);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 500, behavior: 'instant' }));
  await page.reload();
  await expect.poll(scrolled).toBeGreaterThan(400);

  await page.goto('/selfservekiosks');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  expect(await scrolled()).toBe(0);
});
