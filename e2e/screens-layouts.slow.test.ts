import { addLayout } from '#server/testing/layouts.ts';
import { addFeed, addScreen, addShop, addWall, screenOf } from '#server/testing/screens.ts';
import { addStaff } from '#server/testing/staff.ts';
import { expectUsable } from './support/page-checks.ts';
import { onAir } from './support/player.ts';
import { test } from './support/reporting-tv.ts';
import { expect, signIn } from './support/test.ts';

const card = (page, name) => page.getByRole('article', { name, exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function choose(page, of, action) {
  await button(page, `Actions for ${of}`).click();
  await page.getByRole('menuitem', { name: action, exact: true }).click();
  return page.getByRole('dialog');
}

test('a real screen’s zones reach its card and the plays, where a still is no play', async ({
  page,
  context,
  signedIn: owner,
}) => {
  const videoFile = (await owner.upload('h264-faststart.mp4')).url;
  const feedIds = [];
  for (const content of [
    { type: 'video', title: 'Tour', videoFile },
    { type: 'video', title: 'Held back', videoFile },
    { type: 'notice', title: 'Lunch is at noon', durationSeconds: 3600 },
  ]) {
    const { id } = await addFeed(owner, `Feed ${feedIds.length + 1}`);
    await owner.ok('POST', `/api/feeds/${id}/items`, { content });
    feedIds.push(id);
  }
  const zones = [
    { x: 0, y: 0, width: 60, height: 100, feedId: feedIds[0] },
    { x: 60, y: 0, width: 40, height: 50, feedId: feedIds[1] },
    { x: 60, y: 50, width: 40, height: 50, feedId: feedIds[2] },
  ];
  const layout = await addLayout(owner, [], { zones });
  const { id, token } = await addScreen(owner);
  const tv = await context.newPage();
  await tv.setViewportSize({ width: 640, height: 360 });
  await tv.goto(`/screen#${token}`);

  await page.goto(`/screens?layout=${layout.id}`);
  await expect(page.getByRole('dialog')).toContainText(/Feed 1.*Feed 2.*Feed 3/);
  await expectUsable(page);
  await button(page, 'Save').click();
  await expect(onAir(tv)).toHaveCount(3);
  await expect(card(page, 'Window')).toContainText(
    /Tour · Held back · Lunch is at noon.*Layout “Lobby”.*Feed 1, Feed 2 and Feed 3 · Up to date/,
  );
  await expect(card(page, 'Window').getByRole('figure')).toContainText('Lunch is at noon');

  // It uploads its log before a reload.
  await owner.ok('POST', `/api/screens/${id}/actions`, { kind: 'reload' });
  const report = () => owner.ok('GET', '/api/plays?days=2');
  const whereEach = async () =>
    (await report()).items.map(({ title, percent }) => `${title} ${percent}`).toSorted();
  await expect.poll(whereEach).toEqual(['Lunch is at noon 20', 'Tour 60']);
  const { totals, items } = await report();
  expect(totals.screenMs).toBeLessThan(items[0].screenMs + items[1].screenMs);
  await page.goto('/insights');
  await expect(page.getByText('in zone 1 of “Lobby”, on 60% of the screen')).toBeVisible();

  await page.goto('/screens');
  const dialog = await choose(page, 'Window', 'Change feed or layout');
  await dialog.getByRole('radio', { name: 'One feed' }).check();
  await dialog.getByRole('combobox').selectOption('Feed 3');
  await button(dialog, 'Save').click();
  await expect(onAir(tv)).toHaveText([/Lunch is at noon/]);
  await expect.poll(async () => (await screenOf(owner, id)).report.zones).toBeUndefined();
  await expect(card(page, 'Window')).not.toContainText('Lobby');
});

test('a shop is changed at once and is told what was left out, and a panel leads to its wall', async ({
  page,
  signedIn: owner,
  addTv,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await owner.addAnnouncement();
  const { id: shopId } = await addShop(owner, { name: 'Harbour' });
  await addLayout(owner, [owner.feedId, { shows: 'calls' }]);
  await addTv({ name: 'Door', shopId }, { width: 1080, height: 1920 });
  await addTv({ name: 'Window', shopId });
  await addScreen(owner, { name: 'Till', shopId, role: 'kiosk' });
  for (const name of ['Left', 'Right']) await addTv({ name, shopId });
  const wall = await addWall(owner, (await owner.ok('GET', '/api/screens')).slice(-2));
  await page.goto('/screens');

  const dialog = await choose(page, 'the shop Harbour', 'Feed or layout for all');
  await dialog.getByRole('radio', { name: 'A layout' }).check();
  await expect(dialog).toContainText('stretched on 1 portrait screen');
  await expectUsable(page);
  await button(dialog, 'Save').click();
  await expect(page.getByText(/^2 screens changed/)).toHaveText(
    '2 screens changed at Harbour. Left out: 1 kiosk and 2 screens in walls.',
  );
  await expect(card(page, 'Door')).toContainText('Layout “Lobby”, stretched');

  await choose(page, 'the shop Harbour', 'Go dark when closed');
  await expect(dialog).toContainText(/0 of 5.*Harbour has no opening hours/);
  await expectUsable(page);
  await button(dialog, 'Save').click();
  await expect(page.getByText('5 screens changed at Harbour.')).toBeVisible();

  await choose(page, 'Door', 'Edit');
  await expect(dialog).toContainText('This layout is landscape and the screen is portrait');
  await dialog.getByRole('radio', { name: '90°', exact: true }).check();
  await expect(dialog).not.toContainText('stretched');
  await button(dialog, 'Save').click();
  await expect(card(page, 'Door')).toContainText(/Layout “Lobby”(?!, stretched)/);

  await expect(card(page, 'Right')).toContainText('Wall Counter, row 1, column 2');
  await expect(card(page, 'Right').getByRole('link')).toHaveAttribute('href', `/walls/${wall.id}`);
  await choose(page, 'Right', 'Edit');
  await expect(dialog.getByRole('combobox')).toHaveCount(0);
  await dialog.getByLabel('Name').fill('Far right');
  await button(dialog, 'Save').click();
  await button(page, 'Actions for Far right').click();
  await expect(page.getByRole('menuitem', { name: 'Open its wall' })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: /feed/ })).toHaveCount(0);
});

test('each screen logs and pictures only what can be seen on it', async ({
  page,
  context,
  signedIn: owner,
}) => {
  const feedIds = [];
  for (const title of ['Ham', 'Pie']) {
    const { id } = await addFeed(owner, title);
    const content = { type: 'notice', title, durationSeconds: 3600 };
    await owner.ok('POST', `/api/feeds/${id}/items`, { content });
    feedIds.push(id);
  }
  const { id: layoutId } = await addLayout(owner, feedIds);
  const [left, right] = [await addScreen(owner, { name: 'Left' }), await addScreen(owner)];
  const pickup = await addScreen(owner, { name: 'Pickup', role: 'pickup', layoutId });
  await addWall(owner, [left, right], { layoutId });
  const pattern = await owner.ok('POST', '/api/test-patterns', { screenIds: [right.id] });
  const tvs = [];
  for (const { token } of [left, pickup, right]) {
    const tv = await context.newPage();
    await tv.setViewportSize({ width: 480, height: 270 });
    await tv.goto(`/screen#${token}`);
    await expect(onAir(tv)).toHaveCount(2);
    tvs.push(tv);
  }

  // A screen uploads its log before a reload, and has an uptime from then on.
  const reload = ({ id }) => owner.ok('POST', `/api/screens/${id}/actions`, { kind: 'reload' });
  const logOf = ({ id }) =>
    expect.poll(async () => {
      const { totals, items } = await owner.ok('GET', `/api/plays?days=2&screenId=${id}`);
      return totals.uptime && items.map(({ title, percent }) => `${title} ${percent}`).toSorted();
    });
  const reloaded = tvs[2].waitForEvent('load');
  await Promise.all([left, pickup, right].map(reload));
  await logOf(left).toEqual(['Ham 100']);
  // Its zones have made room for the order numbers.
  await logOf(pickup).toEqual(['Ham 30', 'Pie 30']);
  await logOf(right).toEqual([]);

  await reloaded;
  await expect(onAir(tvs[2])).toHaveCount(2);
  await owner.ok('DELETE', `/api/test-patterns/${pattern.id}`);
  await expect(tvs[2].locator('[data-test-pattern]')).toHaveCount(0);
  await page.goto('/screens');
  await expect(card(page, 'Pickup')).toContainText('Ham · Pie · Order numbers');
  await expect(card(page, 'Left')).toContainText(/OnlineHam(?! · Pie)/);
  await reload(right);
  await logOf(right).toEqual(['Pie 100']);
});

test('a German manager gives the owner’s layout to the whole shop from a phone', async ({
  page,
  context,
  owner,
  baseURL,
}) => {
  const { id: layoutId } = await addLayout(owner, [(await addFeed(owner)).id]);
  await addScreen(owner, { layoutId });
  const door = await addScreen(owner, { name: 'Door' });
  const manager = await addStaff(owner, 'manager');
  await manager.ok('PATCH', '/api/account', { language: 'de' });
  await signIn(context, manager, baseURL);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/screens');

  await page.getByRole('button', { name: /^Aktionen für den Standort/ }).click();
  const tabs = await page.getByRole('banner').getByRole('navigation').boundingBox();
  expect(tabs.height).toBeLessThan(80);
  await page.getByRole('menuitem', { name: 'Playlist oder Layout für alle' }).click();
  await page.getByRole('radio', { name: 'Ein Layout', exact: true }).check();
  await expect(page.getByRole('dialog')).toContainText('Layouts, die der Inhaber gewählt hat');
  await button(page, 'Speichern').click();
  await expect.poll(async () => (await screenOf(owner, door.id)).layoutId).toBe(layoutId);
});
