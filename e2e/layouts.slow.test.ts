import { addLayout, columnsOf } from '#server/testing/layouts.ts';
import { rss, startPublisher } from '#server/testing/publisher.ts';
import { addFeed, addScreen } from '#server/testing/screens.ts';
import { addBoard, addProduct } from '#server/testing/shop.ts';
import { loseNextReply } from './support/lost-reply.ts';
import { expectUsable } from './support/page-checks.ts';
import { expect, test } from './support/test.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
/** After a click, the page ignores presses for half a second. A key has no such wait. */
const press = (scope, name) => button(scope, name).press('Enter');
const zone = (page, number) => page.getByRole('combobox', { name: `Zone ${number}` });
const preview = (page) => page.getByRole('region', { name: 'Live preview' });
const layoutsOf = (owner) => owner.ok('GET', '/api/layouts');
const addTo = (owner, feedId, content) =>
  owner.ok('POST', `/api/feeds/${feedId}/items`, { content });

/** The middle of a divider, and how many pixels make a percent across. */
async function gripOf(page, divider) {
  const { x, y, width, height } = await divider.boundingBox();
  const room = await divider.locator('..').boundingBox();
  return { x: x + width / 2, y: y + height / 2, percent: room.width / 100 };
}

async function choose(page, menu, action) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: action }).press('Enter');
}

test.use({ reducedMotion: 'reduce' });

test('an owner makes a layout from a preset, sees it play, and is led to the screens', async ({
  page,
  signedIn,
}) => {
  await addProduct(signedIn, { name: 'Pork pie', priceCents: 345 });
  await addBoard(signedIn);
  await addScreen(signedIn, { name: 'Window' });
  await page.goto('/layouts');
  const topOf = async (name) => (await button(page, name).boundingBox()).y;
  expect(await topOf('Thirds')).toBe(await topOf('Side panel'));
  await press(page, 'Thirds');
  await expect(preview(page)).toContainText(/Pork pie.*3\.45/);

  await press(page, 'Save layout');
  await expect(page.getByRole('alert').first()).toHaveText('Zone 2 needs a feed.');
  await expect(zone(page, 2)).toBeFocused();
  await press(page, 'New feed for zone 2');
  await page.getByRole('dialog').getByLabel('Name').fill('Offers');
  await press(page, 'Add feed');
  await expect(page.getByText('This feed has nothing to play')).toBeVisible();
  const offersId = await zone(page, 2).inputValue();
  await addTo(signedIn, offersId, await signedIn.announcement({ title: 'Two for one' }));
  await expect(preview(page)).toContainText('Two for one');
  await zone(page, 3).selectOption('Called numbers');

  for (const preset of ['Whole screen', 'Order numbers and a feed', 'L-shape'])
    await press(page, preset);
  await expect(zone(page, 2)).toHaveValue(offersId);
  await expect(zone(page, 3)).toHaveValue('calls');

  await choose(page, 'Split or remove zone 2', 'Split top and bottom');
  await expect(zone(page, 4)).toBeFocused();
  await expect(page.getByRole('separator', { name: 'between zones 2 and 4' })).toBeAttached();
  await expect(page.getByText('A small zone leaves out words')).toBeVisible();
  await choose(page, 'Split or remove zone 4', 'Remove this zone');
  await expect(page.getByText('A small zone leaves out words')).toBeHidden();
  await expect(page.getByRole('separator')).toHaveCount(2);

  const upright = page.getByRole('separator', { name: 'Divider between zones 1, 2 and 3' });
  const { x, y, percent } = await gripOf(page, upright);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 8 * percent, y, { steps: 3 });
  await page.mouse.up();
  await expect(upright).toHaveAttribute('aria-valuenow', '66.67');
  const level = page.getByRole('separator', { name: 'Divider between zones 1 and 3' });
  for (const key of ['End', 'ArrowDown', 'Shift+ArrowUp', 'ArrowUp']) await level.press(key);
  await expect(level).toHaveAttribute('aria-valuenow', '84');

  await page.getByLabel('Keep the strip on').check();
  await expect(preview(page).locator('[data-strip]')).toContainText(/\d\d:\d\d/);
  const publisher = await startPublisher();
  await page.getByLabel('Headlines').selectOption('A new address…');
  await page.getByLabel('News feed address').fill(publisher.publish(rss(['Market moves'])).url);
  await press(page, 'Connect');
  await expect(preview(page).locator('[data-strip]')).toContainText('Market moves');
  await publisher.stop();
  await page.getByLabel('Name').fill('Shop front');
  await expectUsable(page);
  await page.getByRole('link', { name: 'All layouts' }).press('Enter');
  await press(page, 'Stay');

  await loseNextReply(page, '/api/layouts');
  await page.route('**/api/layouts', (route) => route.abort(), { times: 1 });
  await press(page, 'Save layout');
  await expect(page.getByRole('alert')).toContainText('Network error');
  // The reply to this is lost, and the editor finds the layout by itself.
  const lost = page.waitForEvent('requestfailed');
  await button(page, 'Save layout').dblclick();
  await lost;
  await expect(page.getByText('Saved. Not on any screen yet.')).toBeVisible();
  await expect(page).not.toHaveURL(/layouts\/new/);
  await level.press('ArrowUp');
  await expect(button(page, 'Discard')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
  await press(page, 'Discard');
  const [saved, ...others] = await layoutsOf(signedIn);
  expect(others).toEqual([]);
  expect(saved.zones).toMatchObject([
    { width: 66.67, height: 84, feedId: signedIn.feedId },
    { x: 66.67, width: 33.33, feedId: offersId },
    { y: 84, height: 16, shows: 'calls' },
  ]);
  await expect(page).toHaveURL(`/layouts/${saved.id}`);
  await page.getByRole('link', { name: 'Put on screens' }).click();
  await expect(page.getByRole('dialog')).toContainText('Shop front');

  await page.goto(`/content?feed=${offersId}`);
  await press(page, 'Remove');
  await press(page.getByRole('dialog'), 'Remove');
  await expect(page.getByRole('alert')).toContainText('The layout “Shop front” plays this feed.');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Shop front' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shop front');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a thumb moves a divider, and a colleague’s save is never lost unasked', async ({
    page,
    signedIn,
  }) => {
    const side = await addFeed(signedIn, 'Side');
    const { url: videoFile } = await signedIn.upload('h264-faststart.mp4');
    for (const feedId of [signedIn.feedId, side.id])
      await addTo(signedIn, feedId, { type: 'video', title: 'Tour', videoFile });
    const { id } = await addLayout(signedIn, [signedIn.feedId, side.id]);
    const colleagueSaves = (body) => signedIn.ok('PATCH', `/api/layouts/${id}`, body);
    await page.goto(`/layouts/${id}`);
    await expect(page.getByText('“Main feed” in zone 1 always plays its videos')).toBeVisible();

    const divider = page.getByRole('separator');
    const { x, y, percent } = await gripOf(page, divider);
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: x + 15, y });
    for (const by of [10, 24])
      await touch('touchMove', { x: x + 15 - by * percent, y: y - 5 * by });
    await touch('touchEnd');
    await expect(divider).toHaveAttribute('aria-valuenow', '25');
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await expect(page.getByText('“Side” in zone 2 always plays its videos')).toBeVisible();
    await expectUsable(page);

    await colleagueSaves({ name: 'Hall' });
    await expect(page.getByLabel('Name')).toHaveValue('Hall');
    await expect(button(page, 'Save layout')).toBeVisible();
    await page.evaluate(() => {
      new MutationObserver(() => {
        globalThis.paused ??= document.querySelector('[data-paused]')?.textContent;
      }).observe(document.body, { childList: true, subtree: true });
    });
    await colleagueSaves({ zones: columnsOf([side.id]) });
    await button(page, 'Keep mine').click();
    expect(await page.evaluate('paused')).toContain('Take their version');
    await press(page, 'Save layout');
    await expect(page.getByText('Saved.')).toBeVisible();
    expect(await layoutsOf(signedIn)).toMatchObject([
      { name: 'Hall', zones: [{ width: 25 }, { width: 75 }] },
    ]);

    await signedIn.ok('DELETE', `/api/layouts/${id}`);
    await expect(page.getByRole('alert')).toContainText('Someone has removed this layout.');
    await press(page, 'Save layout');
    await expect.poll(() => layoutsOf(signedIn)).toMatchObject([{ name: 'Hall' }]);
  });

  test('the list shows each layout and its screens, and copies, renames, removes and finds', async ({
    page,
    signedIn,
  }) => {
    await addProduct(signedIn, { name: 'Pork pie' });
    await addBoard(signedIn);
    const { id: layoutId } = await addLayout(signedIn, [signedIn.feedId, { shows: 'calls' }]);
    await addScreen(signedIn, { name: 'Door', layoutId });
    const cards = page.getByRole('list', { name: 'Layouts' }).getByRole('listitem');
    const dialog = page.getByRole('dialog');
    await page.goto('/layouts');
    await expect(cards).toHaveText([/Pork pie.*LobbyOn 1 screen: Door\./]);
    await expectUsable(page);

    await choose(page, 'More for Lobby', 'Duplicate');
    await press(dialog, 'Duplicate');
    await choose(page, 'More for Lobby (copy)', 'Rename');
    await dialog.getByLabel('Name').fill('Porch');
    await press(dialog, 'Save');
    await expect(cards).toHaveText([/Lobby/, /PorchNot on any screen yet\./]);
    await choose(page, 'More for Porch', 'Remove');
    await press(dialog, 'Remove');
    await expect(cards).toHaveCount(1);

    await choose(page, 'More for Lobby', 'Remove');
    await press(dialog, 'Remove');
    await expect(dialog.getByRole('alert')).toBeVisible();
    expect(await layoutsOf(signedIn)).toHaveLength(1);
    await page.keyboard.press('Escape');

    for (let floor = 1; floor <= 12; floor += 1)
      await addLayout(signedIn, [{ shows: 'calls' }], { name: `Étage ${floor}` });
    await expect(page.getByText('Page 1 of 2')).toBeVisible();
    await press(page, 'Next page');
    await expect(cards).toHaveText([/Étage 12/]);
    await page.getByLabel('Find a layout').fill('etage 1');
    await expect(cards.getByRole('heading')).toHaveText([1, 10, 11, 12].map((n) => `Étage ${n}`));
    await page.getByLabel('Find a layout').fill('Cellar');
    await expect(page.getByText('No layout has that name.')).toBeVisible();
  });
});

test('the preview of a narrow zone shrinks the business’s name, and breaks no word', async ({
  page,
  signedIn,
}) => {
  await signedIn.ok('PATCH', '/api/business', { businessName: 'Delicatessen' });
  await page.goto('/layouts/new');
  const linesOf = (name) => name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight);
  const name = preview(page).getByText('Delicatessen').last();
  await expect.poll(() => name.evaluate(linesOf)).toBeCloseTo(1, 1);
});
