import { MongoClient } from 'mongodb';
import { readSavedUri } from '#server/platform/db/embedded/credentials.ts';
import { addProduct, addBoard, firstShop, markSoldOut } from '#server/testing/shop.ts';
import { beginOrder } from './support/kiosk.ts';
import { expectUsable } from './support/page-checks.ts';
import { openLink } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { expect, test } from './support/test.ts';

test.use({ locale: 'de-DE' });

const WURST = { name: 'Bratwurst', group: 'Wurst', allergens: ['Senf', 'Celery', 'Weizen'] };
const setLanguages = async (owner, languages) =>
  owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, languages);

test('a German owner ticks allergens and writes French texts', async ({
  page,
  signedIn: owner,
}) => {
  const { id } = await addProduct(owner, WURST);
  await owner.ok('PATCH', '/api/business', { language: 'de' });
  await page.goto('/catalogue');
  await page.getByRole('button', { name: 'Bratwurst bearbeiten' }).click();
  const form = page.getByRole('dialog');
  await expect(form.getByRole('checkbox', { name: 'Senf' })).toBeChecked();
  await expect(form.getByLabel('Weitere Allergene')).toHaveValue('Weizen');
  await expect(form.getByLabel(/^Name auf/)).toHaveCount(0);

  await setLanguages(owner, { secondLanguage: 'fr' });
  await form.getByLabel('Name auf Französisch').fill('Saucisse');
  await form.getByLabel('Kann enthalten').fill('Eier');
  await expect(form).toContainText('Enthält Sellerie, Senf, Weizen. Kann Eier enthalten');
  await expect(form).toContainText('Nicht übersetzt: Weizen.');
  const theirs = { fr: { description: 'À griller' } };
  await owner.ok('PATCH', `/api/products/${id}`, { translations: theirs });
  await expect(form.getByLabel('Beschreibung auf Französisch')).toHaveValue('À griller');
  await expectUsable(page);
  await form.getByRole('button', { name: 'Speichern' }).click();
  await expect(form).toBeHidden();

  await page.getByRole('button', { name: 'Mehr zu Wurst' }).click();
  await page.getByText('Umbenennen oder übersetzen').click();
  await form.getByLabel('Name auf Französisch').fill('Charcuterie');
  await form.getByRole('button', { name: 'Umbenennen' }).click();
  await expect(form).toBeHidden();

  const { products, groupTranslations } = await owner.ok('GET', '/api/catalogue');
  expect(Object.values(groupTranslations)).toEqual([{ fr: { name: 'Charcuterie' } }]);
  expect(products[0]).toMatchObject({
    translations: { fr: { name: 'Saucisse', description: 'À griller' } },
    allergenCodes: ['celery', 'mustard', null, 'may-contain-eggs'],
  });
});

test('a board speaks its shop’s languages, and still fits', async ({ page, owner }) => {
  const translations = { fr: { name: 'Saucisse', description: 'À griller' } };
  const { id } = await addProduct(owner, { ...WURST, translations });
  await addBoard(owner, { durationSeconds: 3600 });
  const shop = await setLanguages(owner, { language: 'de' });
  await markSoldOut(owner, shop.id, id);
  await openLink(page, owner);
  await expect(onAir(page)).toContainText(/Ausverkauft.*Enthält Senf, Sellerie, Weizen/);
  await expect(onAir(page)).not.toContainText('Saucisse');

  await setLanguages(owner, { secondLanguage: 'fr' });
  const names = { from: 'Wurst', to: 'Wurst', translations: { fr: { name: 'Charcuterie' } } };
  await owner.ok('POST', '/api/catalogue/rename-group', names);
  await expect(onAir(page)).toContainText(
    /Charcuterie.*Épuisé.*Saucisse.*Moutarde, Céleri, Weizen/,
  );

  for (let more = 0; more < 12; more += 1) await addProduct(owner, { ...WURST, translations });
  await expect(onAir(page)).toContainText('Seite 1 von 2');
  const box = onAir(page).locator('[data-brief]');
  expect(await box.evaluate((it) => it.scrollHeight - it.clientHeight)).toBe(0);
});

test('an upgraded shop keeps its own allergen names until it chooses a language', async ({
  page,
  browser,
  baseURL,
  product,
  owner,
}) => {
  await addProduct(owner, WURST);
  await addBoard(owner, { durationSeconds: 3600 });
  const client = new MongoClient(String(await readSavedUri(product.dataDir)));
  const businesses = client.db().collection('businesses');
  await businesses.updateOne({ key: owner.key }, { $unset: { language: 1 } });
  await client.close();

  const kiosk = await browser.newPage({ baseURL });
  await beginOrder(kiosk, owner);
  await openLink(page, owner);
  for (const screen of [page, kiosk])
    await expect(screen.getByText('Contains Senf, Celery, Weizen')).toBeVisible();

  await setLanguages(owner, { language: 'en' });
  for (const screen of [page, kiosk])
    await expect(screen.getByText('Contains Mustard, Celery, Weizen')).toBeVisible();
  await kiosk.close();
});

test('an import’s preview says which language a second text is in', async ({
  page,
  signedIn: owner,
}) => {
  await addProduct(owner, WURST);
  await page.goto('/catalogue');
  await page.getByRole('button', { name: 'Preisliste importieren' }).click();
  const buffer = Buffer.from('Nom;Prix;Allergènes;Nom (fr)\nSülze;2;Moutarde;Museau');
  await page.locator('input[type=file]').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
  await expect(page.getByRole('dialog')).toContainText(/Enthält Senf.*Französisch: Museau/);
});
