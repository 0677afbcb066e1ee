import { expect, test } from '@playwright/test';
import { CONTENT_TYPES } from '#shared/content/content.ts';
import { LONGEST_LINK } from './support/hard-texts.ts';
import { scan } from './support/scan.ts';
import { CODED_BOARDS, CODED_SAMPLES, ORDERING_LOOK } from './support/shapes/coded.ts';
import { inspectBoxes } from './support/shapes/faults.ts';
import { openShapes } from './support/shapes/open.ts';
import {
  COPIES,
  HEADLINES,
  LOOK,
  NOW,
  samplesOf,
  SUBTITLE,
  WALLS,
  ZONES,
} from './support/shapes/samples.ts';

const BOXES = [...ZONES, ...WALLS];
const boxNamed = (wanted) => BOXES.find(({ name }) => name === wanted)!;
/** A menu board pages by its shape, and has tests of its own. */
const TYPES = CONTENT_TYPES.filter((type) => type !== 'menu');
const ROOMY = [
  'a side panel',
  'a half',
  'a portrait third',
  'a wall of 2 by 2',
  'a wall of 3 by 1',
].map(boxNamed);
const CRAMPED = ['a corner', 'a band', 'a low band'].map(boxNamed);
const KEPT_ON_PANELS = new Set(['announcement', 'notice', 'agenda', 'news', 'offer']);

async function draw(page, sample, boxes, look: object = LOOK) {
  const cells = boxes.map((box) => ({ box, sample }));
  await page.evaluate((sheet) => window['draw'](sheet), {
    cells,
    look,
    copies: COPIES,
    now: NOW,
    menu: sample.menu,
  });
  if (sample.content?.subtitles) await expect(page.getByText(SUBTITLE)).toHaveCount(boxes.length);
  const isLong = Boolean(sample.isHard ?? sample.content?.translations);
  return page.evaluate(inspectBoxes, { boxes, isLong });
}

// Little is painted in a small window, and the boxes have sizes of their own.
test.use({ viewport: { width: 100, height: 100 } });

test('every type fits every shape, in type that can be read', async ({ page }) => {
  test.slow();
  await openShapes(page);
  const found: string[] = [];
  const cards = [LOOK, {}, { businessName: 'W'.repeat(60) }].map((look) => ({
    name: 'card',
    look,
  }));

  for (const sample of [...TYPES.flatMap(samplesOf), ...cards]) {
    const { title, body, link } = sample.content ?? { title: sample.look.businessName };
    for (const { name, faults, words, split, hasCode } of await draw(
      page,
      sample,
      BOXES,
      sample.look,
    )) {
      const isWorded = sample.content?.type !== 'video';
      const wanted = [isWorded && title, !sample.isHard && body].filter(Boolean);
      faults.push(...wanted.filter((text) => !words.includes(text)).map((text) => `lacks ${text}`));
      if (!sample.isHard && KEPT_ON_PANELS.has(sample.content?.type))
        faults.push(...split.map((text) => `crosses a bezel: ${text}`));
      if (link && !hasCode && !(sample.isHard && words.includes('example.com')))
        faults.push('has no code');
      found.push(...faults.map((fault) => `${sample.name} in ${name}: ${fault}`));
    }
  }
  expect(found).toEqual([]);
});

test('the ordering code has room of its own in zones and on walls, or is left out', async ({
  page,
}) => {
  await openShapes(page);
  const found: string[] = [];

  for (const sample of [...CODED_SAMPLES, ...CODED_BOARDS]) {
    for (const box of await draw(page, sample, [...ROOMY, ...CRAMPED], ORDERING_LOOK)) {
      const { name, words, split, hasCode } = box;
      // A board's type is as small as its products make it, and has tests of its own.
      const faults = box.faults.filter((fault) => !sample.menu || !/^\d+ px/.test(fault));
      if (!hasCode && ROOMY.includes(boxNamed(name))) faults.push('has no code');
      if (hasCode && !words.includes('Scan to order')) faults.push('has a code with no words');
      const isWorded = !['image', 'video'].includes(sample.content.type);
      if (isWorded && !words.includes(sample.content.title)) faults.push('lacks its title');
      if (isWorded && !sample.isHard)
        faults.push(...split.map((text) => `crosses a bezel: ${text}`));
      found.push(...faults.map((fault) => `${sample.name} in ${name}: ${fault}`));
    }
  }
  expect(found).toEqual([]);
});

test('pictures, codes and pages suit their box, and follow it on an old television', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'ResizeObserver'));
  await openShapes(page);
  const [panel, corner, wall] = ['a side panel', 'a corner', 'a wall of 3 by 1'].map(boxNamed);
  const moveTo = async (sample, box) => {
    await draw(page, sample, [box]);
    await page.evaluate(() => dispatchEvent(new Event('resize')));
  };

  for (const [type, selector, onWall] of [
    ['image', 'img', 'contain'],
    ['slideshow', 'img[data-picture=shown]', 'contain'],
    ['video', 'video', 'cover'],
    ['document', 'img', 'contain'],
  ]) {
    const [sample] = samplesOf(type);
    await draw(page, sample, [panel]);
    const picture = page.locator(selector);
    await expect(picture).toHaveCSS('object-fit', 'contain');
    await expect(picture).toHaveCSS('background-image', /data:image|gradient/);
    const first = await picture.elementHandle();
    await moveTo(sample, wall);
    await expect(page.locator('[data-shape=band]').first()).toBeAttached();
    await expect(picture).toHaveCSS('object-fit', onWall);
    expect(await first!.evaluate((element) => element.isConnected)).toBe(true);
  }

  const [notice] = samplesOf('notice');
  const longest = { ...notice, content: { ...notice.content, link: LONGEST_LINK } };
  await page.setViewportSize({ width: 520, height: 1120 });
  for (const [sample, box] of [
    [longest, panel],
    [notice, corner],
  ]) {
    await moveTo(sample, box);
    await expect.poll(() => scan(page)).toEqual({ text: sample.content.link, hasQuietZone: true });
    expect(await page.evaluate(inspectBoxes, { boxes: [box] })).toMatchObject([{ faults: [] }]);
  }

  // A corner keeps both languages while they can be read.
  const [bilingual] = await draw(page, samplesOf('announcement')[1], [corner]);
  expect(bilingual.words).toContain('Commandes de Noël');

  // A word that is too long for its zone gets a hyphen, and stays large.
  await draw(page, samplesOf('notice')[1], [boxNamed('a narrow side panel')]);
  await expect(page.locator('[data-omits] [dir]').first()).toHaveCSS('hyphens', 'manual');
  expect(await page.locator('[data-omits]').textContent()).toContain('nachts\u00advor');

  // Four headlines in 20 seconds: at once in a panel, and one by one in a corner.
  const [news] = samplesOf('news');
  for (const [index, headline] of HEADLINES.entries()) {
    const boxes = await draw(page, { ...news, elapsedMs: index * 5000 + 100 }, [panel, corner]);
    const shown = boxes.map(({ words }) => words.filter((text) => HEADLINES.includes(text)));
    expect(shown).toEqual([HEADLINES, [headline]]);
  }
  // A wall's panels share them out, in the theme's typeface.
  const [{ words }] = await draw(page, news, [wall]);
  expect(words.filter((text) => HEADLINES.includes(text))).toEqual(HEADLINES);
  await expect(page.getByText(HEADLINES[0])).toHaveCSS('font-family', /Inter/);
});
