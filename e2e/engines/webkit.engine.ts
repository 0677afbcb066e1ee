// What WebKit does differently from Chromium, beyond the walk through a shop.
import { Key } from 'selenium-webdriver';
import sharp from 'sharp';
import { addScreen } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { PAGES } from '../support/pseudo-pages.ts';
import { expect, test } from './webdriver/test.ts';
import { LAPTOP, PHONE } from './webdriver/window.ts';

test.use({ engineName: 'WebKit' });

async function openApp(open, owner) {
  const app = await open(PHONE);
  await app.goto('/login');
  await app.type('Email', owner.email);
  await app.type('Password', owner.password);
  await app.press(Key.ENTER);
  await app.find('button', 'Sign out');
  return app;
}

// This browser gives its language as `C`, which `Intl` refuses.
test('WebKit opens every page of the app, and each fits a phone', async ({ open, owner }) => {
  await owner.addAnnouncement();
  await addProduct(owner);
  const app = await openApp(open, owner);

  for (const path of Object.values(PAGES).flat()) {
    if (path === '/no/such/page') continue;
    await test.step(path, async () => {
      await app.goto(path);
      await app.text('main').toMatch(/^(?!.*Loading).+/);
      await app.poll(() => document.documentElement.scrollWidth).toBe(PHONE.width);
    });
  }
});

test('WebKit draws a form’s fields alike, and takes a schedule', async ({ open, owner }) => {
  await owner.addAnnouncement({ title: 'Lunch' });
  await addProduct(owner);
  const app = await openApp(open, owner);
  await app.click('Content', 'link');
  await app.click('Edit Lunch');
  await app.click('Daily', 'radio');

  const lookOf = async (label) =>
    app.evaluate(
      (field) => ({ resize: getComputedStyle(field).resize, height: field.offsetHeight }),
      await app.find(null, label),
    );
  const plain = await lookOf('Title');
  for (const label of ['Linked product (optional)', 'Time', 'First day (optional)'])
    expect.soft(await lookOf(label), label).toEqual({ ...plain, resize: 'none' });

  // WebKit does not tell a page the colour of a field's example, so its darkest pixel is measured.
  const seconds = await app.click('Seconds on screen (optional)', null);
  await app.press(Key.TAB);
  const picture = sharp(Buffer.from(await seconds.takeScreenshot(), 'base64'));
  const example = await picture.extract({ left: 8, top: 8, width: 60, height: 28 }).toBuffer();
  expect.soft((await sharp(example).stats()).channels[0].min).toBeLessThan(140);

  await (await app.find(null, 'Until (optional)')).sendKeys('16:30');
  await app.click('Save Changes');
  await expect
    .poll(async () => (await owner.feed()).items[0].content)
    .toMatchObject({ scheduleType: 'daily', scheduledEndTime: '16:30' });
});

test('WebKit fits text again once its font has arrived', async ({ open, owner }) => {
  // No page has fetched the Cyrillic font before it lays these words out.
  const body = 'Свежий хлеб каждый день. '.repeat(8).trim();
  await owner.addAnnouncement({ body, durationSeconds: 600 });
  const screen = await open(LAPTOP);
  await screen.goto(`/display/${owner.key}`);
  await screen.text('[data-on-air]').toContain(body);

  const [byItself, whenTold] = await screen.evaluate(async () => {
    const scales = () =>
      [...document.querySelectorAll('[data-on-air] [style*="--fit"]')].map((text) =>
        text.getAttribute('style'),
      );
    const fetched = [...document.fonts].filter(({ status }) => status !== 'unloaded');
    await Promise.all(fetched.map(({ loaded }) => loaded));
    await new Promise(requestAnimationFrame);
    const before = scales();
    document.fonts.dispatchEvent(new Event('loadingdone'));
    return [before, scales()];
  });
  expect(whenTold).toHaveLength(2);
  expect(byItself).toEqual(whenTold);
});

test('WebKit selects no words on a kiosk', async ({ open, owner }) => {
  await addProduct(owner);
  const { token } = await addScreen(owner, { role: 'kiosk' });
  const kiosk = await open(LAPTOP);
  await kiosk.goto(`/screen#${token}`);
  await kiosk.click('Touch to order');
  const heading = await kiosk.find('heading', 'Pork pie');
  expect(await kiosk.evaluate((text) => getComputedStyle(text).webkitUserSelect, heading)).toBe(
    'none',
  );
});
