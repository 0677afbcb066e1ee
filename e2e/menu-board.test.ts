import { addShop } from '#server/testing/screens.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import { openEditor } from './support/editor.ts';
import { test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { expectShowing, openLink, playsLogged } from './support/paired-tv.ts';
import { onAir, openDisplay } from './support/player.ts';
import { expect } from './support/test.ts';

const RIBEYE = { name: 'Ribeye', group: 'Beef', priceCents: 4250, unit: 'kg' };
const rowOf = (page, name) => onAir(page).getByRole('listitem').filter({ hasText: name });

async function addPies(owner, count) {
  for (let pie = 1; pie <= count; pie += 1) await addProduct(owner, { name: `Pie ${pie}` });
}

test('a screen follows its shop’s stock, turns pages, and dates old prices', async ({
  page,
  owner,
  network,
}) => {
  const ribeye = await addProduct(owner, RIBEYE);
  await addPies(owner, 15);
  const shop = await addShop(owner);
  const advert = await owner.addAnnouncement({ productId: ribeye.id, durationSeconds: 3600 });
  const board = await addBoard(owner, { durationSeconds: 600 });
  await page.clock.install();
  const screen = await openLink(page, owner, { shopId: shop.id });
  await expectShowing(page, advert);

  await markSoldOut(owner, shop.id, ribeye.id);
  await expectShowing(page, board);
  await expect(rowOf(page, 'Ribeye')).toContainText('Sold out');
  await expect(page.getByText('Ribeye')).toHaveCSS('text-decoration-line', 'line-through');

  await owner.remove(advert.id);
  await screen.change({ shopId: (await firstShop(owner)).id });
  await expect(rowOf(page, 'Ribeye')).toContainText('$42.50/kg');
  await expect(onAir(page)).toContainText('Page 1 of 2');

  // A reload uploads the log first.
  const reloaded = page.waitForEvent('load');
  await screen.command('reload');
  await reloaded;
  await expect(rowOf(page, 'Ribeye')).toBeVisible();
  await expect.poll(() => playsLogged(owner)).toBeGreaterThanOrEqual(2);

  network.fail();
  await page.clock.fastForward('10:01');
  await expect(onAir(page)).toContainText('Page 2 of 2');
  await expect(rowOf(page, 'Pie 15')).toBeVisible();
  await expect(onAir(page)).not.toContainText('Prices as of');

  await page.clock.fastForward('24:00:00');
  await expect(onAir(page)).toContainText(/Prices as of \d+ \w+ \d{4}/);
  await page.goto('about:blank');
  await page.goto('/screen');
  await expect(onAir(page)).toContainText(/Pie .*Prices as of/);
});

test('a board clips nothing, in any theme or orientation', async ({ page, owner }) => {
  const board = await addBoard(owner, { title: 'W'.repeat(50), durationSeconds: 3600 });
  await openDisplay(page, owner);
  await expect(onAir(page)).toContainText('Please ask at the counter.');

  const details = { description: 'x'.repeat(200), allergens: ['gluten', 'mustard'] };
  const names = ['W'.repeat(60), 'كباب لحم الضأن المشوي مع الأرز', '北京烤鸭'.repeat(8), 'Pie'];
  for (const name of names) await addProduct(owner, { name, priceCents: 99_999_999, ...details });
  await expect(onAir(page).getByText('Contains gluten, mustard')).toHaveCount(4);

  const spills = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  for (const [width, height] of [
    [960, 540],
    [540, 960],
  ]) {
    await page.setViewportSize({ width, height });
    for (const theme of THEME_IDS) {
      await owner.edit(board.id, { content: { theme } });
      const slide = page.locator(`[data-theme="${theme}"]`);
      await expect.poll(() => slide.evaluate(spills)).toBe(false);
      await expect.poll(() => slide.locator('[data-brief]').evaluate(spills)).toBe(false);
      const size = await slide
        .getByText('Pie', { exact: true })
        .evaluate((name) => parseFloat(getComputedStyle(name).fontSize));
      expect(size).toBeGreaterThanOrEqual(39);
    }
  }
});

test('a short board fills its screen, and breaks no name to do so', async ({ page, owner }) => {
  await addPies(owner, 3);
  for (const name of ['Ribeye', 'Rump', 'Dry-aged fillet of beef'])
    await addProduct(owner, { ...RIBEYE, name, description: 'From the hills' });
  await addBoard(owner, { durationSeconds: 3600 });
  await openDisplay(page, owner);

  const share = (box) => box.firstChild.offsetHeight / box.clientHeight;
  const linesIn = ({ parentNode: name }) =>
    name.clientHeight / parseFloat(getComputedStyle(name).lineHeight);
  for (const [orientation, width, height] of [
    ['landscape', 960, 540],
    ['portrait', 540, 960],
  ] as const) {
    await page.setViewportSize({ width, height });
    const box = page.locator(`[data-orientation=${orientation}] [data-brief]`);
    await expect.poll(() => box.evaluate(share)).toBeGreaterThan(0.75);
    expect(await box.evaluate(share)).toBeLessThanOrEqual(1);
    expect(await box.getByText('Dry-aged').evaluate(linesIn)).toBeCloseTo(1, 1);
  }
});

test('a board’s columns end level, though only one has small print', async ({ page, owner }) => {
  for (let cut = 1; cut <= 6; cut += 1)
    await addProduct(owner, { ...RIBEYE, name: `Cut ${cut}`, description: 'From the hills' });
  await addPies(owner, 6);
  await addBoard(owner, { durationSeconds: 3600 });
  await openDisplay(page, owner);

  const endOf = (name) => rowOf(page, name).evaluate((row) => row.offsetTop + row.offsetHeight);
  const gap = async () => Math.abs((await endOf('Cut 6')) - (await endOf('Pie 6')));
  await expect.poll(gap).toBeLessThan(10);
});

test('the editor makes a board, links an advert, and says where it is sold out', async ({
  page,
  signedIn: owner,
}) => {
  const ribeye = await addProduct(owner, RIBEYE);
  await addPies(owner, 15);
  const shop = await addShop(owner);
  await owner.addAnnouncement({ title: 'Steak night' });
  const editor = await openEditor(page);
  const preview = page.getByRole('region', { name: 'Live preview' });

  await editor.create('Menu Board');
  await editor.field('Title').fill('From the counter');
  await editor.button('Next page').click();
  await expect(preview).toContainText('Pie 15');
  await editor.form.getByRole('combobox', { name: 'Timed for' }).selectOption('2');
  await expect(editor.form).toContainText('It stays for one page’s time.');
  await editor.form.getByRole('radio', { name: 'Compact' }).check();
  await expect(preview).toContainText(/Ribeye.*Pie 15/);
  await editor.form.getByRole('checkbox', { name: 'Beef' }).check();
  await expect(preview).toContainText('Ribeye$42.50/kg');
  await expect(preview).not.toContainText('Pie');
  await expect(editor.form).toContainText('A small zone fits more pages');
  await expectUsable(page);
  await editor.submit();

  await editor.button('Edit Steak night').click();
  await editor.form.getByRole('combobox', { name: 'Linked product' }).selectOption('Ribeye');
  await editor.submit();
  await editor.saved();
  expect((await owner.feed()).items.map(({ content }) => content)).toMatchObject([
    { productId: ribeye.id },
    { type: 'menu', groups: ['Beef'], style: 'compact', screens: 2 },
  ]);

  await owner.move((await owner.feed()).items[0].id);
  await page.goto(`/client/${owner.key}`);
  await expect(page.getByRole('link', { name: /Content programming/ })).toContainText('$42.50');

  await openEditor(page);
  await markSoldOut(owner, shop.id, ribeye.id);
  await expect(editor.row('Steak night')).toContainText('Ribeye · Sold out in Market Street');
  await owner.ok('DELETE', `/api/products/${ribeye.id}`);
  await expect(editor.row('Steak night')).toContainText(/Its product was removed.*Off air/);
  await expect(editor.row('From the counter')).toContainText('No products to show');

  await page.getByRole('link', { name: 'Week view' }).click();
  await expect(page.getByRole('list', { name: 'On air' })).toHaveText('From the counter');
  await expect(page.getByRole('main')).not.toContainText('Steak night');
  await page.goto(`/client/${owner.key}`);
  await expect(page.getByText('1 on air now')).toBeVisible();
});

test('a removed board keeps its products while it fades out', async ({ page, owner }) => {
  await addProduct(owner, RIBEYE);
  await addProduct(owner, { name: 'Pie', group: 'Pies' });
  const beef = await addBoard(owner, { groups: ['Beef'], durationSeconds: 3600 });
  await addBoard(owner, { groups: ['Pies'], durationSeconds: 3600 });
  await openDisplay(page, owner);
  await expect(rowOf(page, 'Ribeye')).toBeVisible();
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.wasEmpty ||= document.body.textContent.includes('Please ask at the counter.');
    }).observe(document.body, { childList: true, subtree: true });
  });

  await owner.remove(beef.id);
  await expect(rowOf(page, 'Pie')).toBeVisible();
  await expect(page.getByText('Ribeye')).toHaveCount(0);
  expect(await page.evaluate(() => window.wasEmpty)).toBe(false);
});
