import { SAMPLE_CATALOGUE } from '#shared/samples/products.ts';
import { addLayout } from '#server/testing/layouts.ts';
import { addScreen, addWall } from '#server/testing/screens.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { counterOf, GERMAN_COUNTER, importProducts, TWELVE_GROUPS } from './support/boards.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { test } from './support/network.ts';
import { openLink } from './support/paired-tv.ts';
import { expectStored, onAir } from './support/player.ts';
import { read } from './support/read-board.ts';
import { expect } from './support/test.ts';

const namesOf = (all) => all.map(({ name }) => name);

const groupsOf = (products) => [...new Set(products.map(({ group }) => group))];

/** Each is a theme and eighty products. */
const COUNTERS = {
  german: ['professional', GERMAN_COUNTER],
  manyGroups: ['warm', counterOf(80, TWELVE_GROUPS, ' in red wine')],
  longNames: ['modern', counterOf(80, ['Raw', 'Cured', 'Hot'], ' with sage and onion')],
  // With no small print these would fit as a list, but only just.
  bare: [
    'warm',
    GERMAN_COUNTER.map((each, at) => ({
      ...each,
      group: `Theke ${Math.floor((at * 6) / 80)}`,
      description: '',
      allergens: '',
      unit: 'kg',
    })),
  ],
} as const;

test('eighty products fit on three screens', async ({ browser, baseURL, owner }) => {
  await importProducts(
    owner,
    Object.values(COUNTERS).flatMap(([, products]) => products),
  );
  const board = await addBoard(owner, { groups: groupsOf(GERMAN_COUNTER), durationSeconds: 3600 });
  const feedId = (await owner.feed()).id;
  const screens = [];
  for (const name of ['Left', 'Middle', 'Right']) screens.push(await addScreen(owner, { name }));
  const wall = await addWall(owner, screens, { feedId });
  // A wall may mix sizes, and small panels are quicker to draw.
  const panels = await Promise.all(
    screens.map(async ({ token }, at) => {
      const viewport = at === 1 ? { width: 1920, height: 1080 } : { width: 960, height: 540 };
      const panel = await browser.newPage({ baseURL, viewport });
      if (at === 0) await removeNewerBuiltIns(panel);
      await panel.goto(`/screen#${token}`);
      return panel;
    }),
  );

  async function expectFits(products, hasStrip) {
    await expect(async () => {
      for (const panel of panels) {
        const { height } = await onAir(panel).boundingBox();
        expect(height < panel.viewportSize().height - 20).toBe(hasStrip);
      }
      const all = await Promise.all(panels.map((panel) => onAir(panel).evaluate(read)));
      const rows = all.flatMap((panel) => panel.rows);
      expect(namesOf(rows)).toEqual(namesOf(products));
      expect(Math.min(...rows.map(({ px }) => px))).toBeGreaterThanOrEqual(32);
      for (const panel of all) expect(panel).toMatchObject({ cut: [], unexplained: [] });
    }).toPass({ timeout: 15_000, intervals: [100] });
  }
  async function showWithStrip([theme, products], style = 'list') {
    const content = { title: 'At the counter today', theme, style, groups: groupsOf(products) };
    await owner.edit(board.id, { content });
    await expectFits(products, true);
  }
  await expectFits(GERMAN_COUNTER, false);

  const placesOf = async () =>
    (await onAir(panels[0]).evaluate(read)).rows.map(({ left, top }) => [left, top]);
  await panels[0].evaluate(() => document.fonts.ready.then(() => undefined));
  const before = await placesOf();
  const { products } = await owner.ok('GET', '/api/catalogue');
  const idOf = (wanted) =>
    products.find(({ name, group }) => name === wanted && group === 'Rindfleisch').id;
  await markSoldOut(owner, (await firstShop(owner)).id, idOf('Tafelspitz'));
  await owner.ok('PATCH', `/api/products/${idOf('Rumpsteak')}`, { priceCents: 12_345 });
  await expect(onAir(panels[0])).toContainText(/123\.45.*Sold out/);
  expect(await placesOf()).toEqual(before);

  const changeWall = (fields) => owner.ok('PATCH', `/api/walls/${wall.id}`, fields);
  await changeWall({ columnGapMm: 20 });
  await owner.ok('POST', '/api/messages', { text: 'We close at four today' });
  for (const counter of Object.values(COUNTERS)) await showWithStrip(counter);

  for (const panel of panels) {
    const { width, height } = panel.viewportSize();
    await panel.setViewportSize({ width: height, height: width });
  }
  await showWithStrip(COUNTERS.manyGroups);
  await showWithStrip(COUNTERS.longNames, 'compact');

  // This zone begins halfway across the first panel.
  const zones = [{ x: 16, y: 0, width: 84, height: 100, feedId }];
  await changeWall({ layoutId: (await addLayout(owner, [], { zones })).id });
  await expect.poll(async () => (await onAir(panels[0]).boundingBox())?.x).toBeGreaterThan(200);
  await showWithStrip(['classic', GERMAN_COUNTER.slice(0, 61)]);
  await Promise.all(panels.map((panel) => panel.close()));
});

test('one screen is filled by the demo’s plain groups, and holds forty compact rows', async ({
  page,
  owner,
}) => {
  const forty = GERMAN_COUNTER.filter((_, at) => at % 2 === 0);
  await importProducts(owner, forty);
  const plain = SAMPLE_CATALOGUE.filter(({ picture }) => picture);
  for (const { picture: _picture, ...product } of plain) await addProduct(owner, product);
  const groups = groupsOf(plain);
  const board = await addBoard(owner, { theme: 'warm', groups, durationSeconds: 3600 });
  await page.setViewportSize({ width: 960, height: 540 });
  await openLink(page, owner);

  await expect(onAir(page).getByRole('heading', { level: 3 })).toHaveText(groups);
  const leastFilled = (box) =>
    Math.min(...[...box.firstChild.children].map((each) => each.offsetHeight / box.clientHeight));
  await expect.poll(() => page.locator('[data-brief]').evaluate(leastFilled)).toBeGreaterThan(0.95);

  await owner.edit(board.id, { content: { style: 'compact', groups: groupsOf(forty) } });
  await expect(onAir(page).getByRole('listitem')).toHaveCount(40);
  const { rows, ...faults } = await onAir(page).evaluate(read);
  expect(faults).toEqual({ cut: [], unexplained: [] });
  expect(rows[0].px).toBeGreaterThanOrEqual(24);
});

test('a side panel and a band each show every product within the turn', async ({
  page,
  owner,
  network,
}) => {
  const products = counterOf(24, TWELVE_GROUPS.slice(0, 4));
  await importProducts(owner, products);
  await addBoard(owner, { durationSeconds: 600 });
  const feedId = (await owner.feed()).id;
  const zones = [
    { x: 0, y: 0, width: 25, height: 100, feedId },
    { x: 25, y: 75, width: 75, height: 25, feedId },
  ];
  const layout = await addLayout(owner, [], { zones });
  await page.setViewportSize({ width: 960, height: 540 });
  await page.clock.install();
  await openLink(page, owner, { layoutId: layout.id });
  await expect(page.getByText(/Page 1 of/)).toHaveCount(2);

  // Offline, it cannot correct the clock. The turn is 20 minutes, and each page has several.
  network.fail();
  const shown = [new Set(), new Set()];
  for (let minute = 0; minute < 20; minute += 1) {
    for (const [zone, names] of shown.entries()) {
      const { cut, rows } = await onAir(page).nth(zone).evaluate(read);
      expect(cut).toEqual([]);
      expect(Math.min(...rows.map(({ px }) => px))).toBeGreaterThanOrEqual(26);
      for (const { name } of rows) names.add(name);
    }
    await page.clock.fastForward('01:00');
  }
  for (const names of shown) expect([...names]).toEqual(namesOf(products));
});

test('a board with photos starts offline, with its pictures', async ({ page, owner, network }) => {
  const { url: image } = await owner.upload('plain.jpg');
  await addProduct(owner, { name: 'Ribeye', image });
  await addProduct(owner, { name: 'Rump' });
  await addBoard(owner, { style: 'photos', durationSeconds: 3600 });
  await openLink(page, owner);
  await expectStored(page, [`${image}/thumbnail`]);
  await expect(onAir(page).locator('img')).toBeVisible();

  network.fail();
  await page.goto('about:blank');
  await page.goto('/screen');
  await expect(onAir(page).locator('figure')).toHaveCount(2);
  await expect(onAir(page).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
});
