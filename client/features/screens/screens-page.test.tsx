import { expect, test } from '@jest/globals';
import { screen, waitFor } from '@testing-library/react/pure';
import { sharedProduct } from '#client/testing/app.tsx';
import {
  expectAlert,
  expectPath,
  expectText,
  field,
  fill,
  find,
  follow,
  press,
  select,
  textsOf,
  user,
} from '#client/testing/user.ts';
import { speak } from '#client/ui/language/t.ts';
import { addFeed, addScreen, addShop } from '#server/testing/screens.ts';
import { addProduct, firstShop, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { refusalMessage } from '#shared/core/refusal.ts';
import { createTranslate, ENGLISH } from '#shared/core/message.ts';
import { closedDaysOf, weekInWords } from './hours/hour-sets.ts';

const product = sharedProduct();

test('a card follows what its screen reports', async () => {
  const owner = await product.signIn();
  const item = await owner.addAnnouncement({ title: 'Lamb shanks' });
  const tv = await product.addTv(owner, { name: 'Window' }, { build: 'b42' });
  product.open('/screens');
  const card = await find('article', 'Window');
  await find('figure', 'Lamb shanks, landscape', card);
  await expectText(card, /Online.*Up to date.*1 file saved.*1920 × 1080 · Build b42/);

  await owner.edit(item.id, { content: { title: 'Pork pies' } });
  await expectText(card, /Pork pies.*Waiting for the latest edit/);
  await waitFor(() => expect(tv.feed.items[0].content.title).toBe('Pork pies'));
  const downloads = { held: 1, total: 3, isStreaming: false };
  await tv.report({ width: 1080, height: 1920, downloads });
  await expectText(card, /Downloading.*1 of 3 files saved/);
  await find('figure', 'Pork pies, portrait', card);

  await tv.report({ showing: 'dark', itemId: null });
  await find('figure', /^Dark/, card);
  await tv.report({ showing: 'nothing', itemId: null });
  await expectText(card, 'Nothing on air');
  await tv.report({ lastError: { message: '<b>Stalled</b>', at: new Date().toISOString() } });
  await expectText(card, /Playback error.*Error just now: <b>Stalled<\/b>/);
  const cause = { code: 'too-slow', title: 'Pork pies' };
  await tv.report({ lastError: { message: 'Slow', at: new Date().toISOString(), cause } });
  await expectText(card, '“Pork pies” took too long to appear.');
});

test('sound is off until it is turned on, and the card says when the browser refuses it', async () => {
  const owner = await product.signIn();
  const tv = await product.addTv(owner, { name: 'Window' });
  product.open('/screens');
  const card = await find('article', 'Window');
  await expectText(card, 'Online');
  expect(card).not.toHaveTextContent(/sound/i);

  await press('Actions for Window');
  await user.click(await find('menuitem', /^Edit/));
  await user.click(await find('checkbox', 'Play videos with sound'));
  await press('Save');
  await expectText(card, 'Sound turned on');
  await tv.report({ isSoundRefused: true });
  await expectText(card, 'Its browser refused sound, so videos play muted.');
  expect(JSON.stringify(await owner.ok('GET', '/api/history'))).toContain('screen-sound-on');
});

test('many screens come a page at a time, and can be searched', async () => {
  const owner = await product.signIn();
  await Promise.all(Array.from({ length: 30 }, (_, n) => addScreen(owner, { name: `Aisle-${n}` })));
  const expectCards = (count) => waitFor(() => expect(textsOf('article')).toHaveLength(count));
  product.open('/screens');
  await expectText(
    await find('region', 'Summary'),
    /^30 screens have not connected yet.*0 of 30 online/,
  );
  await expectCards(24);
  await press('Next page');
  await expectCards(6);

  await user.click(await find('searchbox'));
  await user.paste('aisle-17');
  await expectCards(1);
  await find('article', 'Aisle-17');
  await user.paste(' cellar');
  await screen.findByText('No screen matches.');
});

test('with no mail server, the page says that no mail will come', async () => {
  const owner = await product.signIn();
  product.open('/screens');
  await screen.findByText(/No email will come/);
  await addScreen(owner);
  await expectText(await find('region', 'Alerts'), 'No email will come');
});

test('a scanned code survives sign-in, and pairs only when confirmed', async () => {
  const owner = await product.signUp();
  const [shop, feed] = [await addShop(owner), await addFeed(owner)];
  const { code, status } = await product.showCode();
  product.open(`/screens?code=${code}`);
  await fill({ Email: owner.email, Password: owner.password });
  await press('Sign in');

  const dialog = await find('dialog');
  expect(await field('Pairing code', dialog)).toHaveValue(code);
  await fill({ Name: 'Window' }, dialog);
  await select('Shop', shop.name, dialog);
  await select('Feed', feed.name, dialog);
  expect(await status()).toBe('waiting');
  await press('Pair screen', dialog);
  await expectPath('/screens');
  expect(await status()).toBe('paired');
  expect(await owner.ok('GET', '/api/screens')).toMatchObject([
    { shopId: shop.id, feedId: feed.id },
  ]);
});

test('Content leads to pairing for its feed, and the other ways are one step further in', async () => {
  const owner = await product.signIn();
  const feed = await addFeed(owner);
  const { code } = await product.showCode();
  product.open(`/content?feed=${feed.id}`);
  await follow('Pair a TV');
  await fill({ 'Pairing code': code }, await find('dialog'));
  await press('Pair screen');
  await screen.findByText(/nothing to play yet/);
  expect(await owner.ok('GET', '/api/screens')).toMatchObject([
    { name: 'Screen 1', feedId: feed.id },
  ]);

  await press('Add a screen');
  expect(await find('dialog')).not.toHaveTextContent(/secret link/i);
  await press('Other ways');
  await expectText(
    await find('dialog', 'Other ways'),
    new RegExp(`Secret link.*/display/${owner.key}.*/${owner.key}/feed`),
  );
});

test('the checklist leads to the other ways, and so to a secret link', async () => {
  await product.signIn();
  product.open('/client');
  await press('Put it on a TV');
  await follow('Other ways');
  await press('Use a secret link');
  await expectPath('/screens');
  await press('Create link');
  await expectText(await find('dialog', 'Secret link'), 'Open this on Screen 1');
});

test('a shop is given its languages, and an urgent message then takes a second text', async () => {
  const owner = await product.signIn();
  await addShop(owner, { name: 'Quay' });
  product.open('/screens');
  await press('Actions for the shop Quay');
  await user.click(await find('menuitem', 'Edit shop and hours'));
  await select('Second language', 'Deutsch');
  await select('Language', 'Deutsch');
  expect(await field('Second language')).toHaveValue('');
  await select('Second language', 'Français');
  await press('Save');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect((await owner.ok('GET', '/api/shops'))[1]).toMatchObject({
    language: 'de',
    secondLanguage: 'fr',
  });

  await press('Urgent message');
  await fill({ 'Urgent message': 'Cash only', 'Text in French (optional)': 'Espèces uniquement' });
  await press('Show it now');
  await find('list', 'Urgent messages');
  const [{ translations }] = await owner.ok('GET', '/api/takeovers');
  expect(translations).toEqual({ fr: { title: 'Espèces uniquement' } });
});

test('a wrong code, and then too many, are explained and keep the form', async () => {
  const owner = await product.signIn();
  // No real code has a zero.
  product.open('/screens?code=000000');
  const dialog = await find('dialog');
  await fill({ Name: 'Window' }, dialog);
  await press('Pair screen', dialog);
  await expectAlert(ENGLISH(refusalMessage('pairing-code-invalid')), dialog);

  for (let tries = 1; tries < 10; tries += 1) {
    await owner.request('POST', '/api/screens', { name: 'Window', code: '000000' });
  }
  await press('Pair screen', dialog);
  await expectAlert(
    `${ENGLISH(refusalMessage('too-many-requests'))} You can try again in 15 minutes.`,
    dialog,
  );
  expect(await field('Name', dialog)).toHaveValue('Window');
  expect(await field('Pairing code', dialog)).toHaveValue('000000');
});

test('the dashboard counts screens as they change, ends a takeover, and leads here', async () => {
  const owner = await product.signIn();
  await owner.addAnnouncement();
  product.open('/client');
  const status = await find('region', 'Deployment status');
  await expectText(status, 'No screens are paired yet');
  expect(status).not.toHaveTextContent('Sample');

  const window = await product.addTv(owner, { name: 'Window' });
  const door = await product.addTv(owner, { name: 'Door' });
  await expectText(status, '2 of 2 online · 2 up to date');
  door.switchOff();
  await expectText(status, /1 of 2 online · 1 up to date.*1 screen needs attention/);

  await owner.ok('POST', '/api/takeovers', { title: 'Cash only' });
  await waitFor(() => expect(window.setup.takeovers).toHaveLength(1));
  await press('End the urgent message: Cash only');
  await waitFor(() => expect(window.setup.takeovers).toEqual([]));

  await follow('Manage screens', status);
  await screen.findByRole('link', { name: 'Screens', current: 'page' });
  await follow('Dashboard', await find('navigation', 'Sections'));
  await expectPath(`/client/${owner.key}`);
});

test('removing a screen or a shop that has just gone is no error', async () => {
  const owner = await product.signIn();
  const door = await addScreen(owner, { name: 'Door' });
  const shop = await addShop(owner, { name: 'Quay' });
  product.open('/screens');

  for (const [menu, item, noun, path] of [
    ['Door', 'Remove', 'screen', `/api/screens/${door.id}`],
    ['the shop Quay', 'Remove shop', 'shop', `/api/shops/${shop.id}`],
  ]) {
    await press(`Actions for ${menu}`);
    await user.click(await find('menuitem', item));
    const dialog = await find('dialog');
    await owner.ok('DELETE', path);
    await press(`Remove ${noun}`, dialog);
    await waitFor(() => expect(dialog).not.toBeInTheDocument());
  }
});

test('hours follow the reader’s clock, and the first day of their week', () => {
  const week = [
    { weekday: 1, opens: '09:00', closes: '17:00' },
    { weekday: 7, opens: '10:00', closes: '14:00' },
  ];
  expect(weekInWords(week)).toEqual(['Mondays 09:00 to 17:00', 'Sundays 10:00 to 14:00']);
  speak(createTranslate('en-US'));
  expect(weekInWords(week)).toEqual(['Sundays 10:00 AM to 2:00 PM', 'Mondays 9:00 AM to 5:00 PM']);
  expect(closedDaysOf([])).toEqual([7, 1, 2, 3, 4, 5, 6]);
  speak(ENGLISH);
});

test('phone orders come on in one step, and the page says what stands in their way', async () => {
  const owner = await product.signIn();
  await owner.ok('PATCH', '/api/business', { isSelling: true });
  product.open('/screens');
  await press(/^Actions for the shop/);
  await user.click(await find('menuitem', 'Phone orders'));
  await press('Turn on phone orders');
  const main = await find('main');
  await expectText(main, /Phones cannot reach .* HOST=0.0.0.0.*no products.*no opening hours/);
  await expectText(main, (await firstShop(owner)).orderingUrl);

  await addProduct(owner, { name: 'Turkey', noticeDays: 8 });
  await expectText(main, '“Turkey” needs more days of notice');
  await turnOnPhoneOrders(owner, { leadMinutes: 2880, daysAhead: 0 });
  await expectText(main, 'has no pickup time to choose');
});
