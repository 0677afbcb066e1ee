import { addLayout } from '#server/testing/layouts.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addFeed, addScreen, addWall } from '#server/testing/screens.ts';
import { addKiosk, firstShop } from '#server/testing/shop.ts';
import { CONTENT_TYPES } from '#shared/content/content.ts';
import { addCafe } from '../support/cafe-board.ts';
import { addBrand, addItem, BREAD, furnish, scenesOf } from './old-tv/scenes.ts';
import { MAX_DIFFERENCES, openScreen, sideBySide, test } from './old-tv/side-by-side.ts';
import { expect } from './support/test.ts';

const WAYS = { landscape: { width: 1920, height: 1080 }, portrait: { width: 1080, height: 1920 } };

test.use({ businessZone: NOON_ZONE });

for (const [way, viewport] of Object.entries(WAYS)) {
  test.describe(`Chromium 69 draws as today’s does, ${way}`, () => {
    test.use({ viewport });

    test('every content type', async ({ oldTv, page, owner, baseURL, publisher }) => {
      test.slow();
      const has = await furnish(owner, publisher);
      const scenes = scenesOf(has);
      const { both, expectAlike } = await sideBySide(oldTv, page);
      for (const tv of both) await openScreen(tv, { owner, baseURL });

      let last;
      for (const type of CONTENT_TYPES) {
        if (!scenes[type]?.length) throw new Error(`Add a scene of the type ${type}.`);
        for (const [index, { words, ...content }] of scenes[type].entries()) {
          const item = await addItem(owner, { type, ...content });
          if (last) await owner.remove(last.id);
          last = item;
          const items = [type === 'feed' ? has.includedItem : item];
          await expectAlike(`${type} ${index}`, { items, words });
        }
      }
    });

    test('a layout with its strip, an urgent message and order numbers', async ({
      oldTv,
      page,
      owner,
      baseURL,
    }) => {
      await addBrand(owner);
      const { waffle } = await addCafe(owner);
      const kiosk = await addKiosk(owner);
      const order = async () => (await kiosk.order([{ productId: waffle.id, quantity: 1 }])).body;
      const [first] = [await order(), await order(), await order()];
      await owner.ok('PATCH', `/api/orders/${first.id}`, { from: 'new', status: 'ready' });
      await owner.ok('POST', '/api/messages', { text: 'Closed on Monday' });
      const side = await addFeed(owner, 'Side');
      const items = [
        await addItem(owner, { type: 'menu', title: 'Café', groups: ['Drinks'] }),
        await addItem(owner, { type: 'notice', theme: 'warm', ...BREAD }, side.id),
      ];
      const layout = await addLayout(owner, [], {
        zones: [
          { x: 0, y: 0, width: 60, height: 100, feedId: owner.feedId },
          { x: 60, y: 0, width: 40, height: 50, feedId: side.id },
          { x: 60, y: 50, width: 40, height: 50, shows: 'pickup' },
        ],
        strip: { hasLogo: true, hasClock: true, hasDate: true },
      });

      const { both, expectAlike } = await sideBySide(oldTv, page);
      for (const tv of both) await openScreen(tv, { owner, baseURL }, { layoutId: layout.id });
      await expectAlike('layout', { items, words: ['Medium', 'Closed on Monday', 'Preparing'] });

      const takeover = await owner.ok('POST', '/api/takeovers', {
        title: 'Please leave',
        body: 'Use the nearest exit.',
      });
      await expectAlike('urgent message', { words: ['Use the nearest exit.'] });
      await owner.ok('DELETE', `/api/takeovers/${takeover.id}`);

      for (const tv of both) await openScreen(tv, { owner, baseURL }, { role: 'pickup' });
      await expectAlike('pickup screen', { words: ['Preparing'] });
    });
  });
}

test('Chromium 69 draws a wall’s turned panel as today’s does', async ({
  oldTv,
  page,
  owner,
  baseURL,
}) => {
  await addCafe(owner);
  const board = await addItem(owner, { type: 'menu', title: 'Café', screens: 2 });
  const { both, expectAlike } = await sideBySide(oldTv, page);
  for (const tv of both) {
    const panels = [await addScreen(owner), await addScreen(owner)];
    await addWall(owner, panels, { name: panels[0].id, columnGapMm: 30, rotations: [90, 270] });
    await tv.goto(`${baseURL}/screen#${panels[1].token}`);
  }
  await expectAlike('wall', { items: [board], words: ['Medium'] });
});

test('Chromium 69 draws a board in two languages as today’s does', async ({
  oldTv,
  page,
  owner,
  baseURL,
}) => {
  await addCafe(owner);
  const shop = await firstShop(owner);
  await owner.ok('PATCH', `/api/shops/${shop.id}`, { secondLanguage: 'de' });
  const board = await addItem(owner, { type: 'menu', title: 'Café', theme: 'modern' });
  const { both, expectAlike } = await sideBySide(oldTv, page);
  for (const tv of both) await openScreen(tv, { owner, baseURL });
  await expectAlike('two languages', { items: [board], words: ['Mittel'] });
});

test('the comparison fails a board with a broken style', async ({
  oldTv,
  page,
  owner,
  baseURL,
}) => {
  await addCafe(owner);
  const board = await addItem(owner, { type: 'menu', title: 'Café' });
  const { both, differences, expectAlike } = await sideBySide(oldTv, page);
  for (const tv of both) await openScreen(tv, { owner, baseURL });

  const faults = { visibility: 'hidden', 'margin-left': '30px', 'font-size': '75%' };
  for (const [property, value] of Object.entries(faults)) {
    await expectAlike(`before ${property}`, { items: [board], words: ['2 for $5.00'] });
    await styleWords(oldTv, 'Espresso', { [property]: value });
    await expect.poll(differences, property).toBeGreaterThan(MAX_DIFFERENCES);
    await styleWords(oldTv, 'Espresso', { [property]: '' });
  }
});

function styleWords(tv, words, style) {
  return tv.evaluate(
    (wanted) => {
      const element = [...document.querySelectorAll<HTMLElement>('[data-on-air] *')]
        .reverse()
        .find(({ textContent }) => textContent === wanted.words);
      Object.assign(element.style, wanted.style);
    },
    { words, style },
  );
}
