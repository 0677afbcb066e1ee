// Everything that a user types here is Greek, so any Latin letters on a page are untranslated.
import { addLayout } from '#server/testing/layouts.ts';
import { startSite } from '#server/testing/local-site.ts';
import { ics, meeting, startPublisher } from '#server/testing/publisher.ts';
import { addScreen, addWall } from '#server/testing/screens.ts';
import { firstShop } from '#server/testing/shop.ts';
import { connectTv } from '#server/testing/tv.ts';
import { CONTENT_TYPES } from '#shared/content/content.ts';
import { tourCounter } from './support/pseudo-counter.ts';
import { tourPhoneCheckout } from './support/pseudo-checkout.ts';
import { PAGES } from './support/pseudo-pages.ts';
import { tourPhoneMenu } from './support/pseudo-phone.ts';
import { openShop, test } from './support/pseudo-shop.ts';
import { check, expectNone, open, tour, tourKiosk, tourPriceList } from './support/pseudo-tour.ts';
import { expect, signIn } from './support/test.ts';

// In one worker, so that the copy is built once.
test.describe.configure({ mode: 'default', timeout: 240_000 });
test.use({ locale: 'el-GR', contextOptions: { reducedMotion: 'reduce' } });

for (const width of [390, 1280]) {
  test.describe(`at ${width} px, there is no English and nothing cut off`, () => {
    test.use({ viewport: { width, height: 844 } });
    test.beforeEach(({ page }) =>
      page.route('**/api/**', (route) =>
        route.request().method() === 'GET' ? route.continue() : route.abort(),
      ),
    );

    test('on the way in, or on empty pages', async ({ page, owner, baseURL }) => {
      const faults = [];
      for (const path of ['/login', '/signup', '/reset-password', '/invite'])
        faults.push(...(await tour(page, path, [])));

      await signIn(page.context(), owner, baseURL);
      for (const path of Object.values(PAGES).flat()) {
        await open(page, path);
        faults.push(...(await check(page, path)));
      }
      expectNone(faults);
    });

    for (const [part, paths] of Object.entries(PAGES)) {
      test(`on the pages for ${part}`, async ({ page, signedIn, product }) => {
        const tv = await openShop(signedIn, product.url);
        const [faults, pressed] = [[], []];
        for (const path of paths) faults.push(...(await tour(page, path, pressed)));
        tv.switchOff();
        expectNone(faults);
        expect(pressed.length).toBeGreaterThan(25);
      });
    }

    test('at a counter with phone orders', ({ page, signedIn }) => tourCounter(page, signedIn));

    test('in a price list', ({ page, signedIn }) => tourPriceList(page, signedIn));

    test('in the editor of a wall', async ({ page, signedIn }) => {
      const { id } = await addScreen(signedIn, { name: 'Βιτρίνα' });
      const grid = { name: 'Τοίχος', columns: 2, rows: 2, screenIds: [id, null, null, null] };
      const path = `/walls/${(await signedIn.ok('POST', '/api/walls', grid)).id}`;
      await open(page, '/walls');
      expectNone([...(await check(page, '/walls')), ...(await tour(page, path, []))]);
    });

    test('in the form of any type', async ({ page, signedIn, product }) => {
      (await openShop(signedIn, product.url)).switchOff();
      await open(page, '/content');
      const add = page.locator('main button[aria-haspopup=dialog]').first();
      const dialog = page.locator('dialog[open]');
      const faults = [];
      async function checkForm(opener) {
        await opener.press('Enter');
        const name = await dialog.locator('h2').first().textContent();
        faults.push(...(await check(page, name)));
        await dialog.locator('[type=submit]').press('Enter');
        await expect(dialog.getByRole('alert').last()).toBeVisible();
        for (const summary of await dialog.locator('summary').all()) await summary.press('Enter');
        faults.push(...(await check(page, `${name} with its error`)));
        await page.keyboard.press('Escape');
        await expect(dialog).toBeHidden();
      }

      await add.waitFor();
      const ownButtons = await add.locator('xpath=preceding-sibling::button').all();
      for (const button of ownButtons) await checkForm(button);
      for (let index = 0; index < CONTENT_TYPES.length - ownButtons.length; index += 1) {
        await add.press('Enter');
        await checkForm(dialog.locator('li button').nth(index));
      }

      await add.press('Enter');
      const files = [
        ['Α', 'image/png'],
        ['Β', 'image/png'],
        ['Γ', 'video/mp4'],
        ['Δ', 'text/plain'],
      ].map(([name, mimeType]) => ({ name, mimeType, buffer: Buffer.from(name) }));
      await dialog.locator('[type=file]').setInputFiles(files);
      await expect(dialog.getByRole('alert')).toBeVisible();
      expectNone([...faults, ...(await check(page, 'the list of files'))]);
    });
  });
}

test('at 320 px, a customer’s menu has no English and nothing cut off', async ({ page, owner }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  expectNone(await tourPhoneMenu(page, owner));
});

test('at 320 px, a customer’s order has no English and nothing cut off', async ({
  page,
  owner,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  expectNone(await tourPhoneCheckout(page, owner));
});

test('at 390 px, the form of a failing calendar has no English and nothing cut off', async ({
  page,
  signedIn,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const publisher = await startPublisher();
  const calendar = publisher.publish(ics(meeting('Χορωδία', Date.now(), 60), ['DTSTART:']));
  const { id: sourceId } = await signedIn.ok('POST', '/api/sources', {
    kind: 'calendar',
    url: calendar.url,
  });
  calendar.status = 404;
  await signedIn.ok('POST', `/api/sources/${sourceId}/read`);
  await publisher.stop();
  const content = { type: 'agenda', title: 'Αίθουσα', sourceId, face: 'room' };
  await signedIn.ok('POST', signedIn.itemsPath, { content });
  await open(page, '/content');
  const faults = await check(page, 'its row');
  await page.locator('li:has(h3) button:has(.lucide-pencil)').click();
  await page.locator('dialog[open] [role=alert] ~ div [aria-expanded]').last().click();
  await page.locator('dialog[open] summary').first().click();
  expectNone([...faults, ...(await check(page, 'its form'))]);
});

test('at 390 px, a slideshow’s form has no English and nothing cut off', async ({
  page,
  signedIn,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const { url } = await signedIn.upload('plain.jpg');
  const content = { type: 'slideshow', title: 'Γιορτή', images: [url, url] };
  await signedIn.ok('POST', signedIn.itemsPath, { content });
  await open(page, '/content');
  const faults = await check(page, 'its row');
  await page.locator('li:has(h3) button:has(.lucide-pencil)').click();
  const note = { name: 'Νέα', mimeType: 'text/plain', buffer: Buffer.from('Νέα') };
  await page.locator('dialog[open] [type=file]').setInputFiles(note);
  await expect(page.getByRole('alert')).toContainText(note.name);
  expectNone([...faults, ...(await check(page, 'its form'))]);
});

test('at 390 px, giving screens a layout has no English and nothing cut off', async ({
  page,
  signedIn,
  product,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signedIn.ok('PATCH', `/api/shops/${(await firstShop(signedIn)).id}`, { name: 'Αγορά' });
  await signedIn.ok('PATCH', `/api/feeds/${signedIn.feedId}`, { name: 'Νέα' });
  const fields = { name: 'Είσοδος', orientation: 'portrait' };
  const { id: layoutId } = await addLayout(signedIn, [signedIn.feedId, { shows: 'calls' }], fields);
  const { token } = await addScreen(signedIn, { name: 'Βιτρίνα', layoutId });
  const tv = await connectTv(product.url, token);
  await addWall(
    signedIn,
    [await addScreen(signedIn, { name: 'Α' }), await addScreen(signedIn, { name: 'Β' })],
    { name: 'Τοίχος' },
  );

  await open(page, `/screens?layout=${layoutId}`);
  await page.locator('dialog[open] [role=alert]').waitFor();
  const faults = await check(page, 'where a layout goes');
  for (const icon of ['list-video', 'moon']) {
    await page.keyboard.press('Escape');
    await page.locator('h2 + button[aria-haspopup]').click();
    await page.locator(`[role=menuitem]:has(.lucide-${icon})`).click();
    await page.locator('dialog[open] [role=alert]').waitFor();
    faults.push(...(await check(page, `a shop’s ${icon} dialog`)));
  }
  tv.switchOff();
  expectNone(faults);
});

test('at 390 px, sound and subtitles have no English and nothing cut off', async ({
  page,
  signedIn,
  product,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signedIn.ok('PATCH', `/api/shops/${(await firstShop(signedIn)).id}`, { name: 'Αγορά' });
  await signedIn.addVideo(undefined, { title: 'Ξενάγηση' });
  const { token } = await addScreen(signedIn, { name: 'Βιτρίνα', playsSound: true });
  const tv = await connectTv(product.url, token);
  await tv.report({ isSoundRefused: true });
  await open(page, '/screens');
  await page.locator('.lucide-volume-x').waitFor();
  const faults = await check(page, 'a screen’s card');
  tv.switchOff();

  await open(page, '/content');
  await page.locator('li:has(h3) button:has(.lucide-pencil)').click();
  const buffer = Buffer.from('1\n00:00:02,000 --> 00:00:01,000\nΝέα');
  await page
    .locator('dialog[open] [type=file][accept*=srt]')
    .setInputFiles({ name: 'Νέα.srt', mimeType: '', buffer });
  await page.locator('dialog[open] [aria-invalid=true]').waitFor({ state: 'attached' });
  expectNone([...faults, ...(await check(page, 'a video’s form'))]);
});

test('at 390 px, a web page has no English and nothing cut off', async ({ page, signedIn }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const site = await startSite((_request, response) => response.writeHead(502).end());
  const content = { type: 'web', title: 'Δρομολόγια', url: site.url };
  await signedIn.ok('POST', signedIn.itemsPath, { content });
  await open(page, '/content');
  const faults = await check(page, 'its row');
  await page.locator('li:has(h3) button:has(.lucide-pencil)').click();
  await expect(page.locator('dialog[open]').getByRole('alert')).toBeVisible();
  faults.push(...(await check(page, 'its form')));
  await site.stop();
  expectNone(faults);
});

test('at 390 px, an included feed has no English and nothing cut off', async ({
  page,
  signedIn,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await signedIn.ok('PATCH', `/api/feeds/${signedIn.feedId}`, { name: 'Βιτρίνα' });
  const { id: feedId } = await signedIn.ok('POST', '/api/feeds', { name: 'Νέα' });
  await signedIn.ok('POST', signedIn.itemsPath, {
    content: { type: 'feed', title: 'Νέα', feedId },
  });
  await open(page, `/content?feed=${feedId}`);
  const faults = await check(page, 'its page');
  await open(page, '/content');
  await page.locator('li:has(h3) button:has(.lucide-pencil)').click();
  expectNone([...faults, ...(await check(page, 'its form'))]);
});

for (const viewport of [
  { width: 1920, height: 1080 },
  { width: 1080, height: 1920 },
]) {
  test(`at ${viewport.width} px, screens have no English and nothing cut off`, async ({
    page,
    owner,
    product,
  }) => {
    await page.setViewportSize(viewport);
    const faults = [];
    async function visit(path, ready) {
      await page.goto('about:blank');
      await open(page, path);
      await page.locator(ready).first().waitFor();
      faults.push(...(await check(page, path)));
    }
    const linkFor = async (fields) =>
      `/screen#${(await addScreen(owner, { name: `Οθόνη ${Date.now()}`, ...fields })).token}`;

    await visit('/screen', 'h1');
    await visit(`/display/${owner.key}`, 'h1');
    await visit('/display/κανείς', 'h1');
    (await openShop(owner, product.url)).switchOff();
    for (const { id } of (await owner.feed()).items.slice(0, -1)) await owner.remove(id);
    await visit(`/display/${owner.key}`, '[data-on-air]');
    await visit(await linkFor({ role: 'pickup' }), 'h2');

    await visit(await linkFor({ role: 'kiosk' }), 'button');
    expectNone([...faults, ...(await tourKiosk(page, owner))]);
  });
}
