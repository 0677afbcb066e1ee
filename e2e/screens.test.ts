import { addFeed, addScreen, addShop } from '#server/testing/screens.ts';
import { tapEditorLink } from './support/editor-link.ts';
import { expectUsable } from './support/page-checks.ts';
import { closedToday, test } from './support/reporting-tv.ts';
import { expect } from './support/test.ts';

const card = (page, name) => page.getByRole('article', { name, exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function choose(page, of, action) {
  await button(page, `Actions for ${of}`).click();
  const item = page.getByRole('menuitem', { name: action, exact: true });
  await expect(item).toBeInViewport({ ratio: 0.99 });
  await item.click();
  return page.getByRole('dialog');
}

test('an offline screen is trouble only while its shop is open, by the server’s clock', async ({
  page,
  signedIn,
  addTv,
}) => {
  await signedIn.addAnnouncement();
  const closed = await addShop(signedIn, { name: 'Harbour', openingHours: closedToday() });
  const tvs = [await addTv({ name: 'Window' }), await addTv({ name: 'Door', shopId: closed.id })];
  await page.clock.install({ time: Date.now() + 3 * 86_400_000 });
  await page.goto('/screens');
  const summary = page.getByRole('region', { name: 'Summary' });
  await expect(summary).toContainText(/Nothing needs attention.*2 of 2 online/);

  for (const tv of tvs) tv.switchOff();
  await expect(summary).toContainText(/1 screen needs attention.*0 of 2 online/);
  await expect(card(page, 'Window')).toContainText(/Offline.*Last seen just now/);
  await expect(card(page.getByRole('region', { name: 'Harbour' }), 'Door')).toContainText(
    'shop closed',
  );
  await expect(card(page, 'Window')).toContainText('Has the latest edit');
  await signedIn.addAnnouncement();
  await expect(card(page, 'Window')).toContainText('Missing the latest edit');
  await expectUsable(page);

  await expect(await choose(page, 'Window', 'Remove')).toContainText(
    'Window is offline, so it cannot be told yet.',
  );
  await page.keyboard.press('Escape');

  await button(summary, 'Show').click();
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.clock.fastForward('03:10');
  await expect(card(page, 'Window')).toContainText('Last seen 3 minutes ago');
});

test('commands and feeds go to one screen, or to a whole shop', async ({
  page,
  signedIn,
  addTv,
}) => {
  const { id: shopId } = await addShop(signedIn, { name: 'Harbour' });
  const tvs = [await addTv({ name: 'Window' })];
  for (const name of ['Door', 'Till']) tvs.push(await addTv({ name, shopId }));
  const commands = () => tvs.map((tv) => tv.commands().join());
  const feeds = () => tvs.map((tv) => tv.feed.name === 'Offers');
  await page.goto('/screens');

  await choose(page, 'Window', 'Reload');
  await choose(page, 'Door', 'Identify');
  await expect.poll(commands).toEqual(['reload', 'identify', '']);
  await choose(page, 'the shop Harbour', 'Reload all');
  await expect.poll(commands).toEqual(['reload', 'identify,reload', 'reload']);
  await expect(page.getByText('Reload sent to 2 online screens at Harbour')).toBeVisible();

  await addFeed(signedIn, 'Offers');
  for (const [of, action, expected] of [
    ['the shop Harbour', 'Change feed for all', [false, true, true]],
    ['Window', 'Change feed', [true, true, true]],
  ]) {
    const dialog = await choose(page, of, action);
    await dialog.getByRole('combobox').selectOption('Offers');
    await button(dialog, 'Change feed').click();
    await expect.poll(feeds).toEqual(expected);
  }
  await expect(card(page, 'Window')).toContainText('Offers');
});

test('a screen is edited, and removed only once that is confirmed', async ({
  page,
  signedIn,
  addTv,
}) => {
  await addShop(signedIn, { name: 'Harbour' });
  const feed = await addFeed(signedIn, 'Offers');
  const tv = await addTv({ name: 'Window' });
  await page.goto('/screens');

  const dialog = await choose(page, 'Window', 'Edit');
  await dialog.getByLabel('Name').fill('Door');
  await dialog.getByLabel('Shop').selectOption('Harbour');
  await dialog.getByLabel('Feed').selectOption('Offers');
  await dialog.getByRole('radio', { name: '90°' }).check();
  await expect(dialog).toContainText(/may then show videos black/);
  await dialog.getByLabel('Go dark outside opening hours').check();
  await expectUsable(page);
  await button(dialog, 'Save').click();
  await expect
    .poll(() => tv.setup)
    .toMatchObject({
      name: 'Door',
      shop: { name: 'Harbour' },
      feedId: feed.id,
      rotation: 90,
      isDarkWhenClosed: true,
    });
  await expect(card(page, 'Door').getByRole('figure', { name: /portrait$/ })).toBeVisible();

  await expect(await choose(page, 'Door', 'Remove')).toContainText('Door is online, so it will');
  await button(dialog, 'Cancel').click();
  expect(await signedIn.ok('GET', '/api/screens')).toHaveLength(1);
  await button(await choose(page, 'Door', 'Remove'), 'Remove screen').click();
  await expect(page.getByRole('heading', { name: 'Pair your first screen' })).toBeVisible();
  await expect.poll(() => tv.isRemoved).toBe(true);
});

test('a shop gets a week of hours, and is removed once it has no screens', async ({
  page,
  signedIn,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/screens');
  await button(page, 'Add a shop').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Harbour');
  await dialog.getByLabel('Follow the business’s time zone').uncheck();
  await dialog.getByLabel('Time zone', { exact: true }).selectOption('Europe/Lisbon');
  await button(dialog, 'Save').click();
  const shop = page.getByRole('region', { name: 'Harbour' });
  await expect(shop).toContainText('Always open');

  await choose(page, 'the shop Harbour', 'Edit shop and hours');
  await dialog.getByRole('radio', { name: 'Set hours' }).check();
  await button(dialog, 'Add a break').click();
  await button(dialog, 'Different hours on some days').click();
  const late = dialog.getByRole('group', { name: 'Other hours 1' });
  await late.getByLabel('Friday').check();
  await late.getByLabel('Opens').fill('');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('fill in every');
  await late.getByLabel('Opens').fill('18:00');
  await late.getByLabel('Closes').fill('10:00');
  await late.getByLabel('Sunday').check();
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText(/overlap: Sunday 18:00.*Monday 09:00/);
  await late.getByLabel('Sunday').uncheck();
  await late.getByLabel('Closes').fill('02:00');
  await expect(dialog).toContainText(/Closes next day.*Closed on Sunday\./);
  await expectUsable(page);
  await button(dialog, 'Save').click();
  await expect(shop).toContainText('Mon to Thu 09:00 to 13:00 and 14:00 to 17:00');
  await expect(shop).toContainText('Fri, Sat 18:00 to 02:00 the next day');
  const [, saved] = await signedIn.ok('GET', '/api/shops');
  expect(saved.timeZone).toBe('Europe/Lisbon');

  const screen = await addScreen(signedIn, { shopId: saved.id });
  await expect(shop).toContainText('Not connected yet');
  await button(await choose(page, 'the shop Harbour', 'Remove shop'), 'Remove shop').click();
  await expect(dialog.getByRole('alert')).toContainText('still has screens');
  await signedIn.ok('DELETE', `/api/screens/${screen.id}`);
  await button(dialog, 'Remove shop').click();
  await expect(shop).toHaveCount(0);
});

test('a takeover reaches the chosen shops, until it is ended or expires', async ({
  page,
  signedIn,
  addTv,
}) => {
  const { id: shopId } = await addShop(signedIn, { name: 'Harbour' });
  const tvs = [await addTv({ name: 'Window' }), await addTv({ name: 'Door', shopId })];
  const shown = () => tvs.map(({ setup }) => setup.takeovers.map(({ title }) => title).join());
  await page.clock.install();
  await page.goto('/screens');
  const dialog = page.getByRole('dialog');
  const running = page.getByRole('list', { name: 'Urgent messages' });

  await button(page, 'Urgent message').click();
  await dialog.getByLabel('Urgent message').fill('Cash only');
  await dialog.getByLabel('Detail').fill('The card reader is down.');
  await dialog.getByRole('radio', { name: 'Chosen shops' }).check();
  await button(dialog, 'Show it now').click();
  await expect(dialog.getByRole('alert')).toHaveText('Please choose at least one shop.');
  await dialog.getByLabel('Harbour').check();
  await button(dialog, 'Show it now').click();
  await expect.poll(shown).toEqual(['', 'Cash only']);
  await expect(running).toContainText(/reader is down.*For Harbour, until you end it/);
  await expect(running).toContainText('TVs on the public address are left out.');
  await tvs[1].confirmTakeovers();
  await expect(
    card(page, 'Door').getByRole('figure', { name: /^Urgent message: Cash only/ }),
  ).toBeVisible();
  await expectUsable(page);
  await button(running, 'End the urgent message: Cash only').click();
  await expect.poll(shown).toEqual(['', '']);
  await tvs[1].confirmTakeovers();

  await button(page, 'Urgent message').click();
  await dialog.getByLabel('Urgent message').fill('Fire drill');
  await dialog.getByLabel('How long').selectOption('15 minutes');
  await button(dialog, 'Show it now').click();
  await expect.poll(shown).toEqual(['Fire drill', 'Fire drill']);
  await expect(running).toContainText(/For every shop, ends in 1[45] minutes/);
  await page.clock.fastForward('15:10');
  await expect(running).toBeHidden();
});

test('says when it has no connection, keeps what it knew, and catches up', async ({
  page,
  signedIn,
}) => {
  await addScreen(signedIn);
  const link = await tapEditorLink(page);
  await link.cut();
  await page.goto('/screens');
  await expect(page.getByRole('alert')).toContainText('couldn’t load your screens');
  link.mend();
  await expect(card(page, 'Window')).toBeVisible();

  await link.cut();
  await expect(page.getByRole('alert')).toContainText('may be out of date');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('As last heard');
  await expect(card(page, 'Window')).toBeVisible();
  await addScreen(signedIn, { name: 'Door' });
  link.mend();
  await expect(card(page, 'Door')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();

  await signedIn.ok('POST', '/api/auth/logout');
  await page.getByRole('link', { name: 'Sign in again' }).click();
  await expect(page).toHaveURL('/login');
});

test('a search keeps up with quick typing, and says that it waits while offline', async ({
  page,
  signedIn,
}) => {
  await Promise.all(
    Array.from({ length: 30 }, (_, index) => addScreen(signedIn, { name: `Aisle ${index}` })),
  );
  await page.goto('/screens');
  const search = page.getByRole('searchbox');
  await search.pressSequentially('aisle 17');
  await expect(page.getByRole('article')).toHaveText([/Aisle 17/]);
  await search.clear();
  await expect(button(page, 'Next page')).toBeEnabled();

  // Only now, so that the quick typing goes over a real socket and not through Playwright's relay.
  const link = await tapEditorLink(page);
  await page.reload();
  await expect(button(page, 'Next page')).toBeEnabled();
  await link.cut();
  await expect(search).toHaveAccessibleDescription(/need the connection/);
  await expect(button(page, 'Next page')).toBeDisabled();
  await search.fill('aisle 23');
  await expect(page.getByRole('article')).toHaveCount(24);
  link.mend();
  await expect(page.getByRole('article')).toHaveText([/Aisle 23/]);
  await expect(search).toHaveAccessibleDescription('');
});
