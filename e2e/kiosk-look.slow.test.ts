import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addProduct, firstShop } from '#server/testing/shop.ts';
import { button } from './support/kiosk.ts';
import { test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { openLink } from './support/paired-tv.ts';
import { expect } from './support/test.ts';

test.use({ businessZone: NOON_ZONE, reducedMotion: 'reduce' });

const HAM = {
  name: 'Schwarzwälder Schinken',
  group: 'Wurstspezialitäten',
  description: 'Über Tannenholz geräuchert',
  unit: 'kg',
  allergens: ['Mustard'],
  translations: { fr: { name: 'Jambon fumé', description: 'Fumé au bois de sapin' } },
};

/** A German butcher's kiosk that also speaks French. */
async function openKiosk(page, owner) {
  const shop = await firstShop(owner);
  const changeShop = (changes) => owner.ok('PATCH', `/api/shops/${shop.id}`, changes);
  await changeShop({ language: 'de', secondLanguage: 'fr' });
  await addProduct(owner, HAM);
  const translations = { fr: { name: 'Charcuterie' } };
  await owner.ok('POST', '/api/catalogue/rename-group', {
    from: HAM.group,
    to: HAM.group,
    translations,
  });
  await openLink(page, owner, { role: 'kiosk' });
  return changeShop;
}

const expectLanguage = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

test('a customer switches language in mid-order, offline too, and the next starts in the shop’s', async ({
  page,
  owner,
  network,
}) => {
  await openKiosk(page, owner);
  await button(page, 'Zum Bestellen tippen').click();
  await expect(page.getByText('Enthält Senf')).toBeVisible();
  await button(page, `${HAM.name} hinzufügen`).click();
  await expect(button(page, 'Schließen')).toBeVisible();
  await button(page, '1,5 kg').click();
  await button(page, '1,5 kg hinzufügen').click();
  await button(page, 'Zur Kasse').click();

  network.fail();
  await expect(page.getByRole('alert')).toContainText('Dieses Terminal ist offline');
  const { width, height } = await button(page, 'Français').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(64);
  await button(page, 'Français').click();
  await expectLanguage(page, 'fr');
  await expect(page.getByRole('alert')).toContainText('Cette borne est hors ligne');
  await expect(page.getByRole('main')).toContainText(/Vérifier et commander.*Jambon fumé.*1,5 kg/);
  network.restore();

  const refusal = { error: { code: 'shop-closed', message: 'The shop is closed.' } };
  await page.route('**/api/orders', (route) => route.fulfill({ status: 409, json: refusal }));
  await button(page, 'Commander').click();
  await expect(page.getByRole('alert')).toContainText('fermé');
  await button(page, 'Deutsch').click();
  await expect(page.getByRole('alert')).toContainText('geschlossen');
  await page.unrouteAll();

  await button(page, 'Français').click();
  await button(page, 'Commander').click();
  await expect(page.getByRole('main')).toContainText(/Votre numéro 1.*1,5 kg Jambon fumé/);
  const { orders } = await owner.ok('GET', '/api/orders');
  expect(orders).toMatchObject([{ lines: [{ name: HAM.name, quantity: 1500 }] }]);

  await button(page, 'Nouvelle commande').click();
  await expect(page.getByRole('heading', { name: HAM.name })).toBeVisible();
  await expectLanguage(page, 'de');
});

test('a choice of language ends when its customer leaves, and not when the shop changes', async ({
  page,
  owner,
}) => {
  await page.clock.install();
  const changeShop = await openKiosk(page, owner);
  await button(page, 'Français').click();
  await expect(page.getByRole('heading', { name: 'Bienvenue' })).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(button(page, 'Zum Bestellen tippen')).toBeVisible();

  await button(page, 'Français').click();
  await button(page, 'Touchez pour commander').click();
  await expect(page.getByRole('main')).toContainText(
    /Charcuterie.*Fumé au bois de sapin.*moutarde/i,
  );
  await button(page, 'Ajouter Jambon fumé').click();
  await button(page, 'Ajouter 500 g').click();

  await changeShop({ language: 'es', secondLanguage: null });
  await owner.ok('PATCH', '/api/business', { brand: { color: '#8b0000' } });
  await expect(button(page, 'Español')).toBeVisible();
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(139, 0, 0)');
  await expect(page.getByRole('contentinfo')).toContainText('1 article');
  await expectLanguage(page, 'fr');

  await button(page, 'Recommencer').click();
  await button(page, 'Vider mon panier').click();
  await expect(button(page, 'Toca para pedir')).toBeVisible();
  await expectLanguage(page, 'es');
  await expect(page.getByRole('group', { name: 'Idioma' })).toBeHidden();
});

test('a pale brand keeps the header and the name cards, and its accent takes the buttons', async ({
  page,
  owner,
}) => {
  await owner.ok('PATCH', '/api/business', { brand: { color: '#fff9b1', accentColor: '#1f6b45' } });
  await openKiosk(page, owner);
  await addProduct(owner, { group: HAM.group, image: (await owner.upload('plain.jpg')).url });
  await button(page, 'Zum Bestellen tippen').click();
  const card = page.getByRole('heading', { name: HAM.name }).locator('..');
  for (const part of [page.getByRole('banner'), card])
    await expect(part).toHaveCSS('background-color', 'rgb(255, 249, 177)');
  await expect(button(page, 'Zur Kasse')).toHaveCSS('background-color', 'rgb(31, 107, 69)');
});

test('weights and totals have full-height figures in a typeface whose own are not', async ({
  page,
  owner,
}) => {
  await owner.ok('PATCH', '/api/business', { brand: { color: '#8b0000', typeface: 'playfair' } });
  await openKiosk(page, owner);
  const expectLining = (figure) => expect(figure).toHaveCSS('font-variant-numeric', 'lining-nums');
  await button(page, 'Zum Bestellen tippen').click();
  await button(page, `${HAM.name} hinzufügen`).click();
  await expectLining(page.getByRole('dialog').getByRole('status').getByText('500 g'));
  await button(page, '500 g hinzufügen').click();
  await button(page, 'Zur Kasse').click();
  await expectLining(page.getByRole('main').getByText('$1.75', { exact: true }));
  await expectLining(page.getByRole('contentinfo').getByText('$1.75'));
});

test('an urgent message over a French order is marked as the shop’s language', async ({
  page,
  owner,
}) => {
  await openKiosk(page, owner);
  await button(page, 'Français').click();
  await button(page, 'Touchez pour commander').click();
  await owner.ok('POST', '/api/takeovers', { title: 'Feueralarm' });
  await expect(page.locator('h1:lang(de)')).toHaveText('Feueralarm');
  await expectLanguage(page, 'fr');
});

/** Runs in the page: what is painted in Vitrine's greens, and text that is wider than its box. */
function findFlaws() {
  const greens = /rgb\((20, 81, 60|12, 55, 41|225, 236, 227)\)/;
  const isGreen = (element) =>
    [null, '::before', '::after'].some((part) => {
      const { color, background, boxShadow, borderColor } = getComputedStyle(element, part);
      return greens.test(color + background + boxShadow + borderColor);
    });
  const isCut = (element) =>
    element.matches('h1:not(.visually-hidden), h2, h3, button, nav span') &&
    element.scrollWidth > element.clientWidth + 1;
  return [...document.querySelectorAll('#root *')]
    .filter((element) => isGreen(element) || isCut(element))
    .map(({ outerHTML }) => outerHTML.slice(0, 200));
}

for (const [name, color] of Object.entries({
  none: '',
  'pale yellow': '#fff3a0',
  black: '#000000',
})) {
  test(`a narrow German kiosk is readable and has none of our green, in the brand ${name}`, async ({
    page,
    owner,
    network,
  }) => {
    async function expectFit() {
      await expectUsable(page);
      expect(await page.evaluate(findFlaws)).toEqual([]);
    }
    if (color) await owner.ok('PATCH', '/api/business', { brand: { color } });
    await page.setViewportSize({ width: 390, height: 844 });
    await openKiosk(page, owner);
    await expect(button(page, 'Zum Bestellen tippen')).toBeVisible();
    await expectFit();
    await button(page, 'Zum Bestellen tippen').click();
    await button(page, `${HAM.name} hinzufügen`).click();
    await expectFit();
    await button(page, '500 g hinzufügen').click();
    await expectFit();
    await button(page, 'Zur Kasse').click();
    await button(page, 'Jetzt bestellen').click();
    await expect(page.getByText('Ihre Nummer')).toBeVisible();
    await expectFit();
    await button(page, 'Neue Bestellung').click();
    await button(page, 'Neu beginnen').click();
    network.fail();
    await expect(page.getByText('Dieses Terminal ist offline')).toBeVisible();
    await expectFit();
  });
}
