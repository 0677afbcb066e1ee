import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { TYPEFACE_IDS, TYPEFACES } from '#shared/brand/typefaces.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import { openEditor } from './support/editor.ts';
import { collectErrors, expectUsable } from './support/page-checks.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { holdBack, onAir } from './support/player.ts';
import { expect, test } from './support/test.ts';

const WINE = 'rgb(139, 30, 45)';

const branded = (scope) => scope.locator('[style*="--brand-background"]').first();
const preview = (page, caption) => page.getByRole('figure', { name: caption });
const changeShop = async (owner, changes) =>
  owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, changes);

function fits(element) {
  const plate = element.closest('[style*="--fit"]').parentElement;
  return (
    element.scrollWidth <= element.clientWidth &&
    plate.offsetHeight <= plate.parentElement.clientHeight
  );
}

test('a logo gives the colours, the previews follow, and a new item wears the brand', async ({
  page,
  signedIn: owner,
}) => {
  const errors = await collectErrors(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/brand');
  const logo = { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(twoInkLogo()) };
  await page.getByLabel('Logo', { exact: true }).setInputFiles(logo);
  await page.getByRole('radio', { name: 'Narrow' }).check();

  await expect(page.getByLabel('Colour', { exact: true })).toHaveValue('#8b1e2d');
  for (const caption of ['Announcement', 'Menu board', 'Kiosk']) {
    await expect(preview(page, caption).locator('img[src^="/media/"]')).toHaveCount(1);
    await expect(branded(preview(page, caption))).toHaveCSS('--font-display', /Oswald/);
  }
  await expect(branded(preview(page, 'Menu board'))).toHaveCSS('background-color', WINE);
  await expectUsable(page);

  await page.getByRole('radio', { name: 'Portrait' }).check();
  for (const caption of ['Announcement', 'Menu board', 'Kiosk']) {
    await expect(preview(page, caption)).toBeInViewport({ ratio: 0.99 });
    const { width, height } = await preview(page, caption).boundingBox();
    expect(height).toBeGreaterThan(1.5 * width);
  }

  await page.getByRole('button', { name: 'Save brand' }).dblclick();
  await expect(page.getByText('Your brand is saved')).toBeVisible();
  const editor = await openEditor(page);
  await editor.fillAnnouncement('Fresh today');
  await expect(editor.form.getByRole('radio', { name: 'Brand' })).toBeChecked();
  await expect(branded(editor.form)).toHaveCSS('background-color', WINE);
  await editor.submit();
  await expect.poll(async () => (await owner.feed()).items[0]?.content.theme).toBe('brand');
  expect(errors).toEqual([]);
});

test('a save whose reply is lost settles, and one that never arrives is kept', async ({
  page,
  signedIn: owner,
}) => {
  await page.goto('/brand');
  await page.getByLabel('Colour', { exact: true }).fill('#8b1e2d');
  const save = page.getByRole('button', { name: 'Save brand' });

  await page.route('**/api/business', (route) => route.abort(), { times: 1 });
  await save.click();
  await expect(page.getByRole('alert')).toContainText(/network/i);

  await page.route('**/api/business', async (route) => {
    await owner.ok('PATCH', '/api/business', route.request().postDataJSON());
    await route.abort();
  });
  await save.click();
  await expect(page.getByRole('button', { name: 'Discard' })).toBeHidden();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('previews speak the shop’s language, and not the person’s', async ({ page, signedIn }) => {
  await changeShop(signedIn, { language: 'de' });
  const { id } = await addProduct(signedIn);
  await markSoldOut(signedIn, (await firstShop(signedIn)).id, id);
  await addBoard(signedIn);
  for (const path of ['/content', '/brand', `/client/${signedIn.key}`]) {
    await page.goto(path);
    await expect(page.locator('[data-theme] mark').first()).toHaveText('Ausverkauft');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  }
});

test('a business’s name is text on a slide, and its logo only a picture', async ({
  page,
  owner,
}) => {
  const businessName = `<b>Al</b>"; }</style>${owner.key.slice(-8)}`;
  await owner.ok('PATCH', '/api/business', { businessName, brand: { color: '#8b1e2d' } });
  const item = await owner.addAnnouncement();
  await openLink(page, owner);
  await expectShowing(page, item);
  await expect(onAir(page).getByText(businessName, { exact: true })).toBeVisible();
  await expect(branded(onAir(page))).toHaveCSS('background-color', WINE);

  const { url: logo } = (await sendLogo(owner, twoInkLogo())).body;
  await setBrand(owner, { color: '#8b1e2d', logo });
  await expect(page.getByRole('img', { name: businessName, exact: true })).toBeVisible();
  await expect(onAir(page).locator('b, style, svg')).toHaveCount(0);
});

test('a screen fetches only its own typeface, and fits text again once that has come', async ({
  page,
  owner,
}) => {
  const fetched = new Set();
  page.on('request', (request) => {
    const name = /\/assets\/([a-z]+).*\.woff2$/.exec(request.url())?.[1];
    if (name && !['inter', 'fraunces'].includes(name)) fetched.add(name);
  });
  const title = 'Großmutterrezeptbuch';
  const release = await holdBack(page, '/assets/oswald-*');
  await setBrand(owner, { color: '#8b1e2d', typeface: 'oswald' });
  await owner.addAnnouncement({ title, body: 'Œufs, año, 5 €' });
  await openLink(page, owner);
  await expect(page.getByText(title)).toHaveCSS('font-family', /Oswald/);
  await page.evaluate(() => document.fonts.load('1em "Inter Variable"').then(() => {}));

  // It is narrower than the face that stands in for it, which leaves room for larger letters.
  const size = () =>
    page.getByText(title).evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
  const before = await size();
  release();
  await expect.poll(size).toBeGreaterThan(before * 1.05);
  expect([...fetched]).toEqual(['oswald']);

  for (const typeface of TYPEFACE_IDS) {
    await setBrand(owner, { color: '#8b1e2d', typeface });
    const { name } = TYPEFACES[typeface];
    await expect(page.getByText(title)).toHaveCSS('font-family', new RegExp(`^"${name}`));
    await page.waitForFunction(
      (family) =>
        [...document.fonts].some((f) => f.family.includes(family) && f.status === 'loaded'),
      name,
    );
    await expect.poll(() => page.getByText(title).evaluate(fits), name).toBe(true);
  }
});

test('every theme draws the shop’s own text, and the second under it', async ({ page, owner }) => {
  const de = { title: 'Frisches Brot', body: 'Ab acht Uhr warm aus dem Ofen. '.repeat(6).trim() };
  const fr = { title: 'Pain frais', body: 'Tout chaud, dès huit heures. '.repeat(6).trim() };
  const item = await owner.addAnnouncement({ translations: { de, fr } });
  await changeShop(owner, { language: 'de', secondLanguage: 'fr' });
  await openLink(page, owner);

  for (const theme of THEME_IDS) {
    await owner.edit(item.id, { content: { theme, translations: { fr: { title: theme } } } });
    await expect(onAir(page).locator('[lang=fr]')).toHaveText([theme, fr.body]);
    await expect(onAir(page)).toContainText(de.title + theme + de.body + fr.body);
    await expect.poll(() => page.getByText(fr.body).evaluate(fits), theme).toBe(true);
  }

  await changeShop(owner, { secondLanguage: null });
  await expect(onAir(page).locator('[lang=fr]')).toHaveCount(0);
});
