// Retakes the pictures of the README and the guide, from the built product and its demo business.
import { chromium, type Browser, type Page } from '@playwright/test';
import sharp from 'sharp';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { DEMO_WALL_PATH } from '#shared/protocol/pages.ts';
import { findChromium } from './find-chromium.ts';
import { startDemo } from './start-demo.ts';

const WIDEST_PICTURE = 1100;

async function save(page: Page, name: string, width = WIDEST_PICTURE): Promise<void> {
  // The wall's panels may never all be idle at once.
  if (page.url().includes(DEMO_WALL_PATH)) await page.waitForLoadState('load');
  else await page.waitForLoadState('networkidle');
  const path = `docs/screenshots/${name}.png`;
  await sharp(await page.screenshot({ animations: 'disabled' }))
    .resize({ width, withoutEnlargement: true })
    .png({ palette: true })
    .toFile(path);
  console.log(path);
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click();

/** Three steps of a customer's order, side by side. */
async function picturePhone(browser: Browser, url: string): Promise<void> {
  const phone = await browser.newPage({ viewport: { width: 390, height: 780 } });
  const steps: Buffer[] = [];
  async function keep(): Promise<void> {
    await phone.waitForLoadState('networkidle');
    const step = sharp(await phone.screenshot({ animations: 'disabled' }));
    steps.push(
      await step.extend({ top: 1, right: 1, bottom: 1, left: 1, background: '#bbb' }).toBuffer(),
    );
  }

  await phone.goto(url);
  await press(phone, 'Add Sourdough loaf');
  await keep();
  await phone.getByRole('button', { name: /^View cart/ }).click();
  await press(phone, 'Checkout');
  await phone.getByRole('radio', { name: 'Choose a time' }).check();
  await phone.getByRole('group', { name: 'Day', exact: true }).getByRole('radio').nth(1).check();
  await keep();
  await phone.getByRole('radio', { name: 'As soon as possible' }).check();
  await phone.getByRole('textbox', { name: 'Your name' }).fill('Sample');
  await press(phone, 'Place order');
  await phone.getByRole('button', { name: 'Cancel my order' }).waitFor();
  await keep();
  await sharp(steps, { join: { across: steps.length, shim: 40, background: 'white' } })
    .png({ palette: true })
    .toFile('docs/screenshots/phone.png');
}

await runThenExit(async (lifetime) => {
  const demo = await startDemo(lifetime);
  const browser = await chromium.launch({ executablePath: findChromium() });
  lifetime.onEnd(() => browser.close());

  async function openScreen(url: string): Promise<Page> {
    const screen = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await screen.goto(url);
    return screen;
  }

  const display = await openScreen(demo.displayUrl);
  await display.locator('[data-on-air]').waitFor();
  await save(display, 'display');
  await display.close();

  // The paired screens stay open, or the owner's pages would say that they are offline.
  const board = await openScreen(demo.boardUrl);
  const kiosk = await openScreen(demo.kioskUrl);
  await openScreen(demo.pickupUrl);

  const zones = await openScreen(demo.zonesUrl);
  await zones.locator('[data-phase=shown]').nth(1).waitFor();
  await save(zones, 'zones');

  const wall = await browser.newPage({ viewport: { width: 2400, height: 540 } });
  await wall.goto(demo.wallUrl);
  const panel = wall.frameLocator('iframe').last();
  await panel.locator('[data-phase=shown]').getByText('Fresh juice').waitFor({ timeout: 60_000 });
  await wall.locator('main > p').evaluate((caption: { remove: () => void }) => caption.remove());
  await save(wall, 'wall', 1800);
  await wall.setViewportSize({ width: 480, height: 270 });

  const staffRoom = await openScreen(demo.staffUrl);
  for (const [name, words] of [
    ['notice', 'example.com/rota'],
    ['agenda', 'Sample week'],
    ['room', 'Sample room'],
  ] as const) {
    const slide = staffRoom.locator('[data-phase=shown]').getByText(words);
    await slide.waitFor({ timeout: 120_000 });
    await save(staffRoom, name);
  }

  const owner = await browser.newPage({ baseURL: demo.url });
  await owner.request.post('/api/auth/login', { data: demo.credentials });

  async function visit(path: string, text: string | RegExp, height: number): Promise<void> {
    await owner.setViewportSize({ width: 1280, height });
    await owner.goto(path);
    await owner.getByText(text).first().waitFor();
  }

  await visit('/content', /^Live on (?!0)/, 900);
  await save(owner, 'editor');

  await press(owner, 'Create Announcement');
  await owner.getByText('Daily', { exact: true }).click();
  await owner.getByText('Stop on a date').scrollIntoViewIfNeeded();
  await save(owner, 'schedule');

  await visit('/screens', 'Nothing needs attention', 660);
  await owner.getByText('Sourdough loaf').first().waitFor();
  await save(owner, 'screens');

  await visit('/content/library', 'handbook.pdf', 800);
  await save(owner, 'library');

  await visit('/catalogue', 'Import price list', 700);
  await save(owner, 'catalogue');

  await visit('/brand', 'Typeface', 800);
  await owner.getByLabel('Colour', { exact: true }).fill('#8b1e2d');
  await owner.getByLabel('Accent (optional)').fill('#e0b040');
  await owner.getByRole('radio', { name: 'Sturdy' }).check();
  await owner.getByRole('heading', { name: 'Brand' }).scrollIntoViewIfNeeded();
  await save(owner, 'brand');
  await press(owner, 'Discard');

  const onBoard = board.locator('[data-phase=shown]');
  for (const [name, words] of [
    ['menu-board', 'Latte'],
    ['offer', 'Pie of the week'],
  ] as const) {
    await onBoard.getByText(words).waitFor({ state: 'hidden' });
    await onBoard.getByText(words).waitFor({ timeout: 60_000 });
    await save(board, name);
  }

  for (const customer of [1, 2, 3]) {
    await press(kiosk, 'Touch to order');
    await press(kiosk, 'Add Sourdough loaf');
    if (customer === 1) await save(kiosk, 'kiosk');
    await kiosk.getByRole('tab', { name: customer === 2 ? 'Deli' : 'Coffee' }).click();
    await press(kiosk, customer === 2 ? 'Add Dry-aged ribeye' : 'Add Latte');
    const dialog = kiosk.getByRole('dialog');
    if (customer === 3) await dialog.getByRole('radio', { name: /Oat milk/ }).check();
    await dialog.getByRole('button', { name: /^Add / }).click();
    await press(kiosk, 'Checkout');
    await press(kiosk, 'Confirm order');
    await kiosk.getByText('Your number').waitFor();
    await kiosk.reload();
  }

  await picturePhone(browser, demo.phoneUrl);

  await visit('/counter', 'Dry-aged ribeye', 760);
  await press(owner, 'Mark order 1 ready');
  await press(owner, 'Start order 2');
  await owner.getByRole('region', { name: 'Preparing' }).getByText('Fat left on').first().waitFor();
  await save(owner, 'counter');
});
