import { addLayout } from '#server/testing/layouts.ts';
import { addScreen, addWall } from '#server/testing/screens.ts';
import { addBoard, addProduct, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { addCounter } from './support/boards.ts';
import { test } from './support/network.ts';
import { openLink } from './support/paired-tv.ts';
import { expectStored, onAir } from './support/player.ts';
import { expect } from './support/test.ts';

/** What a board shows within the window, in its real pixels. */
function read(board) {
  const isSeen = ({ left, right, top, bottom, width }) =>
    width > 0 && right > 0 && left < innerWidth && bottom > 0 && top < innerHeight;
  const isWithin = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const seen = (selector) =>
    [...board.querySelectorAll(selector)].filter((each) => isSeen(each.getBoundingClientRect()));

  const cut = [];
  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight), board.getBoundingClientRect()];
    if (isSeen(box) && !frames.every((frame) => isWithin(box, frame)))
      cut.push(texts.currentNode.textContent);
  }
  const rows = seen('li').map((row) => {
    const name = row.querySelector('bdi, s');
    const scale = row.getBoundingClientRect().width / row.offsetWidth;
    const { left, top } = name.getBoundingClientRect();
    return {
      name: name.textContent,
      px: parseFloat(getComputedStyle(name).fontSize) * scale,
      left,
      top,
    };
  });
  const marks = seen('sup').flatMap(({ textContent }) => textContent.trim().split(','));
  const explained = seen('dt').map(({ textContent }) => textContent);
  return { cut, rows, unexplained: marks.filter((mark) => !explained.includes(mark)) };
}

const namesOf = (all) => all.map(({ name }) => name);

for (const [groups, theme, ending] of [
  [3, undefined, ' with sage and onion'],
  [12, 'warm', ' in red wine'],
] as const) {
  test(`eighty products in ${groups} groups fit on three screens`, async ({
    browser,
    baseURL,
    owner,
  }) => {
    const products = await addCounter(owner, 80, groups, ending);
    const board = await addBoard(owner, {
      title: 'At the counter today',
      theme,
      durationSeconds: 3600,
    });
    const screens = [];
    for (const name of ['Left', 'Middle', 'Right']) screens.push(await addScreen(owner, { name }));
    await addWall(owner, screens, { columnGapMm: 20 });
    const panels = await Promise.all(
      screens.map(async ({ token }) => {
        const panel = await browser.newPage({ baseURL, viewport: { width: 1920, height: 1080 } });
        await panel.goto(`/screen#${token}`);
        return panel;
      }),
    );

    const readWall = () => Promise.all(panels.map((panel) => onAir(panel).evaluate(read)));
    const expectFits = (hasStrip) =>
      expect(async () => {
        for (const panel of panels) {
          const { height } = await onAir(panel).boundingBox();
          expect(height < panel.viewportSize().height - 20).toBe(hasStrip);
        }
        const all = await readWall();
        const rows = all.flatMap((panel) => panel.rows);
        expect(namesOf(rows)).toEqual(namesOf(products));
        expect(Math.min(...rows.map(({ px }) => px))).toBeGreaterThanOrEqual(32);
        for (const panel of all) expect(panel).toMatchObject({ cut: [], unexplained: [] });
      }).toPass({ timeout: 15_000 });
    await expectFits(false);

    const placesOf = async () =>
      (await onAir(panels[0]).evaluate(read)).rows.map(({ left, top }) => [left, top]);
    await panels[0].evaluate(() => document.fonts.ready.then(() => undefined));
    const before = await placesOf();
    await markSoldOut(owner, (await firstShop(owner)).id, products[4].id);
    await expect(panels[0].getByText('Sold out')).toBeVisible();
    expect(await placesOf()).toEqual(before);

    await owner.ok('POST', '/api/messages', { text: 'We close at four today' });
    await expectFits(true);
    for (const panel of panels) await panel.setViewportSize({ width: 1080, height: 1920 });
    await expectFits(true);
    await owner.edit(board.id, { content: { style: 'compact', title: 'Compact' } });
    for (const panel of panels) await expect(onAir(panel)).toContainText('Compact');
    await expectFits(true);
    await Promise.all(panels.map((panel) => panel.close()));
  });
}

test('a side panel and a band each show every product within the turn', async ({
  page,
  owner,
  network,
}) => {
  const products = await addCounter(owner, 24, 4);
  await addBoard(owner, { durationSeconds: 600 });
  const feedId = (await owner.feed()).id;
  const zones = [
    { x: 0, y: 0, width: 25, height: 100, feedId },
    { x: 25, y: 75, width: 75, height: 25, feedId },
  ];
  const layout = await addLayout(owner, [], { zones });
  await page.setViewportSize({ width: 1920, height: 1080 });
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
