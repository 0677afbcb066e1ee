import { addScreen, addWall } from '#server/testing/screens.ts';
import { addBoard, addOptionSet, addProduct } from '#server/testing/shop.ts';
import { addCafe } from './support/cafe-board.ts';
import { openEditor } from './support/editor.ts';
import { test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { holdBack, onAir, openDisplay } from './support/player.ts';
import { read } from './support/read-board.ts';
import { expect } from './support/test.ts';

const HOUR_MS = 3_600_000;
/** India is never on the hour with the browser or the feed, and keeps no summer time. */
const SHOP = { timeZone: 'Asia/Kolkata', aheadMs: 5.5 * HOUR_MS };
const SELLING_CODE = /\/selling-[\w-]+\.js$/;

const rowOf = (within, name) => within.locator('li', { hasText: name }).first();
const timeAt = (instant) => new Date(instant + SHOP.aheadMs).toISOString().slice(11, 16);
const between = (from, until) => ({ scheduledTime: timeAt(from), scheduledEndTime: timeAt(until) });
const setHours = (owner, group, hours) =>
  owner.ok('POST', '/api/catalogue/group-hours', { group, hours });

/** All that the screen has stored of its feed. */
const storedText = (page) =>
  page.evaluate(async () => {
    const done = (request): Promise<never> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const reading = (await indexedDB.databases()).map(async ({ name }) => {
      const database: IDBDatabase = await done(indexedDB.open(name));
      const [store] = database.objectStoreNames;
      return done(database.transaction(store).objectStore(store).getAll());
    });
    return JSON.stringify(await Promise.all(reading));
  });

test('happy hour and a group’s hours switch on the second, after an offline start', async ({
  page,
  owner,
  network,
}) => {
  const { shop, latte, addOffer } = await addCafe(owner);
  await owner.ok('PATCH', `/api/shops/${shop.id}`, { timeZone: SHOP.timeZone });
  const start = (Math.ceil(Date.now() / HOUR_MS) + 1) * HOUR_MS;
  const [opened, happyHourEnds, closes] = [-4, 1, 2].map((hours) => start + hours * HOUR_MS);
  const happyHour = { scheduleType: 'daily', ...between(start, happyHourEnds) };
  await addOffer([latte], { percentOff: 20, ...happyHour });
  await setHours(owner, 'Bakery', between(opened, start));
  await setHours(owner, 'Drinks', between(opened, closes));
  // The board is not drawn while there is a network, so its code must be fetched ahead.
  const first = await owner.addAnnouncement({ durationSeconds: 3600 });
  await owner.edit(first.id, { expiresAt: new Date(start - HOUR_MS / 2).toISOString() });
  await addBoard(owner, { groups: ['Drinks', 'Bakery'], durationSeconds: 3600 });
  const loading = new Set();
  page.on('request', (request) => request.url().includes('/assets/') && loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  await page.clock.install();
  await openLink(page, owner);
  await expectShowing(page, first);
  await expect.poll(() => storedText(page)).toContain('percentOff');
  await expect.poll(() => network.requests.some((path) => SELLING_CODE.test(path))).toBe(true);
  await expect.poll(() => loading.size).toBe(0);

  network.fail();
  await removeNewerBuiltIns(page);
  await page.goto('about:blank');
  await page.goto('/screen');
  await expectShowing(page, first);
  await page.clock.pauseAt(start - HOUR_MS / 4);
  await page.clock.resume();
  await expect(rowOf(onAir(page), 'Waffle')).toContainText('$6.50');
  await page.clock.pauseAt(start - 1000);
  await expect(rowOf(onAir(page), 'Waffle')).toBeVisible();
  await expect(onAir(page).locator('del')).toHaveCount(0);

  await page.clock.runFor(2000);
  await expect(onAir(page).locator('del')).toHaveText(['$4.00', '$4.50', '$5.00']);
  await expect(rowOf(onAir(page), 'Latte').locator('b')).toHaveText(['$3.20', '$3.60', '$4.00']);
  await expect(onAir(page)).not.toContainText(/Waffle|Page/);
  await page.clock.pauseAt(happyHourEnds + 1000);
  await page.clock.resume();
  await expect(rowOf(onAir(page), 'Latte')).toContainText('Latte$4.00$4.50$5.00');
  await page.clock.fastForward(closes - happyHourEnds);
  await expect(page.getByText('Latte')).toHaveCount(0);
});

test('two screens whose clocks are wrong end an offer together', async ({
  browser,
  baseURL,
  owner,
}) => {
  const pie = await addProduct(owner);
  await owner.ok('POST', '/api/offers', { productIds: [pie.id], priceCents: 320 });
  await addBoard(owner, { durationSeconds: 3600 });
  const screens = await Promise.all(
    [-HOUR_MS, HOUR_MS].map(async (aheadMs) => {
      const page = await browser.newPage({ baseURL, viewport: { width: 640, height: 360 } });
      await page.clock.install({ time: Date.now() + aheadMs });
      await openLink(page, owner);
      await expect(onAir(page).locator('li b')).toHaveText('$3.20');
      const changes = [];
      await page.exposeFunction('note', (price) => changes.push({ price, at: Date.now() }));
      await onAir(page).evaluate((board) => {
        const note = () => window['note'](board.querySelector('li b').textContent);
        new MutationObserver(note).observe(board, { subtree: true, characterData: true });
      });
      return { page, changes };
    }),
  );

  const end = Date.now() + 3000;
  const expiresAt = new Date(end).toISOString();
  await owner.ok('POST', '/api/offers', { productIds: [pie.id], priceCents: 290, expiresAt });
  for (const { page, changes } of screens) {
    await expect.poll(() => changes.map(({ price }) => price)).toEqual(['$2.90', '$3.20']);
    expect(Math.abs(changes[1].at - end)).toBeLessThan(1000);
    await page.close();
  }
});

test('a plain board loads no pricing, and shows no price until an offer’s has come', async ({
  page,
  owner,
  network,
}) => {
  const pie = await addProduct(owner);
  const board = await addBoard(owner, { durationSeconds: 3600 });
  await openDisplay(page, owner);
  await expectShowing(page, board);
  await expect(rowOf(onAir(page), 'Pork pie')).toContainText('$3.50');
  await expect.poll(() => network.requests.join()).toContain('/part-');
  expect(network.requests.filter((path) => SELLING_CODE.test(path))).toEqual([]);

  const release = await holdBack(page, '/selling-*.js');
  await owner.ok('POST', '/api/offers', { productIds: [pie.id], priceCents: 290 });
  await expect(page.getByText('$3.50')).toHaveCount(0);
  release();
  await expect(rowOf(onAir(page), 'Pork pie')).toContainText('was $3.50$2.90');
});

test('a price names its size, or is ruled off from sizes, and breaks no word', async ({
  page,
  owner,
}) => {
  const sizesOf = async (...names) => {
    const choices = names.map((name, at) => ({ name, priceCents: 500 * at }));
    return { optionSetIds: [(await addOptionSet(owner, { name: 'Size', choices })).id] };
  };
  await addProduct(owner, { name: 'Rump', unit: 'kg', ...(await sizesOf('Fresh', 'Aged')) });
  await addProduct(owner, { name: 'Mince', unit: 'kg' });
  const five = await sizesOf('For four people', 'Six', 'Eight', 'Ten', 'Twelve');
  const pie = await addProduct(owner, { name: 'Wildschweinpastete', priceCents: 2800, ...five });
  await owner.ok('POST', '/api/offers', { productIds: [pie.id], priceCents: 2500 });
  await addBoard(owner, { durationSeconds: 3600 });
  await page.setViewportSize({ width: 540, height: 960 });
  await openLink(page, owner);

  const [mince, row] = ['Mince', pie.name].map((name) => rowOf(onAir(page), name));
  await expect(mince).toHaveText('Mince$3.50/kg');
  await expect(mince.getByRole('separator')).toBeVisible();
  await expect(row).toHaveText('WildschweinpasteteFor four peoplewas $28.00$25.00');
  expect(await row.getByText(pie.name).evaluate((name) => name.getClientRects().length)).toBe(1);
  expect((await onAir(page).evaluate(read)).cut).toEqual([]);
});

/** How far each price of a size ends from where that size's name does, at the most. */
function worstMisalignment(board) {
  const endOf = (element) => element.getBoundingClientRect().right;
  let [names, worst]: [Element[], number] = [[], 0];
  for (const header of board.querySelectorAll('header')) {
    if (header.offsetHeight > 0) names = [...header.children];
    const prices = [...header.nextElementSibling.querySelectorAll('b')];
    for (const [at, price] of prices.entries())
      worst = Math.max(worst, Math.abs(endOf(price) - endOf(names[at])));
  }
  return worst;
}

test('sizes line up in every style and shape, on a wall and in the editor', async ({
  page,
  signedIn: owner,
}) => {
  const { shop, size, latte, addOffer } = await addCafe(owner);
  await addOffer([latte], { percentOff: 20 });
  await owner.ok('POST', `/api/choices/${size.choices[1].id}/sold-out`, { soldOut: true });
  await owner.ok('PATCH', `/api/shops/${shop.id}`, { secondLanguage: 'de' });
  const board = await addBoard(owner, { durationSeconds: 3600 });

  async function expectSays(within) {
    await expect(rowOf(within, 'Latte')).toContainText(/Small.*Klein.*\$3\.20.*Sold out.*Milk/);
    await expect(rowOf(within, 'Espresso')).toContainText('one sizeeine Größe$2.50');
    await expect(rowOf(within, 'Green tea')).toContainText('CupPotGreen tea$3.00$5.00');
    await expect(rowOf(within, 'Muffin')).toContainText('2 for $5.002 für $5.00');
    await expect(rowOf(within, 'Ribeye')).toContainText('was $24.00$19.90/lbabout 0.75 lb each');
    await expect(rowOf(within, 'Pork chop')).toContainText('about 300 g eachje ca. 300 g');
    await expect(within).toContainText(/Berries \+\$0\.80.*Tax is added.*zzgl\. MwSt\./);
  }
  const soup = await addProduct(owner, { name: 'Soup', group: 'Lunch' });
  await owner.ok('PATCH', `/api/shops/${shop.id}/products/${soup.id}`, { isLeftOut: true });
  await addBoard(owner, { title: 'Midday', groups: ['Lunch'] });
  const editor = await openEditor(page);
  await expect(editor.row('Midday')).toContainText(/No shop sells what it shows.*Off air/);
  await editor.button('Edit Today').click();
  await expectSays(page.getByRole('region', { name: 'Live preview' }));

  const screen = await openLink(page, owner);
  await expectSays(onAir(page));
  async function expectTidy(theme) {
    await expect(async () => {
      await expect(onAir(page).locator(`[data-theme=${theme}] header`).first()).toBeVisible();
      expect(await onAir(page).evaluate(read)).toMatchObject({ cut: [], unexplained: [] });
      expect(await onAir(page).evaluate(worstMisalignment)).toBeLessThan(1.5);
    }).toPass({ timeout: 15_000, intervals: [100] });
  }
  for (const [style, theme, width, height] of [
    ['photos', 'vibrant', 960, 540],
    ['compact', 'classic', 960, 540],
    ['list', 'brand', 540, 960],
    ['photos', 'warm', 200, 960],
    ['list', 'modern', 960, 180],
  ] as const) {
    await page.setViewportSize({ width, height });
    await owner.edit(board.id, { content: { style, theme } });
    await expectTidy(theme);
  }

  await page.setViewportSize({ width: 960, height: 540 });
  const feedId = (await owner.feed()).id;
  await addWall(owner, [screen, await addScreen(owner, { name: 'Right' })], { feedId });
  await expect(onAir(page).locator('[data-theme]')).toHaveCount(2);
  await expectTidy('modern');
});

test('a board says how far ahead a product must be ordered', async ({ page, owner }) => {
  await addProduct(owner, { name: 'Cake', noticeDays: 2 });
  await addBoard(owner);
  await openLink(page, owner);
  const mark = rowOf(onAir(page), 'Cake').locator('strong', { hasText: 'Order 2 days ahead' });
  // A piece's weight may follow it.
  await expect(mark).toHaveCSS('margin-right', /^[1-9]/);
});
