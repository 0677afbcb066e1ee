import { addProduct } from '#server/testing/shop.ts';
import { findTextFaults, pressNext, PSEUDO } from './pseudo-language.ts';
import { expect } from './test.ts';

/** What no language changes. */
const ALLOWED = [
  /\S+@\S+|(https?:\/\/)?signage\.test\S*|\/display\/|plain\.jpg|h264-faststart\.mp4|#[\da-f]{6}/,
  /https:\/\/…\S*/,
  // The address for phones, and the settings that put it right.
  /http:\/\/127\.0\.0\.1\S*|PUBLIC_URL\S*/,
  /Vitrine|Google|Deutsch|English|Español|Français/,
  /\b(UTC|GMT|USD?|EUR|k?g|[kMG]B)\b/,
  // Half of a pairing code, and the test TV's name for its build.
  /^[A-Z\d]{3}$| test$/,
  // The kiosk's key that leads back to the letters.
  /^abc$/,
]
  .map(({ source }) => source)
  .join('|');

export const expectNone = (faults) => expect(Object.fromEntries(faults.toReversed())).toEqual({});

export async function check(page, where) {
  await expect(page.locator('[aria-busy=true]:visible')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const faults = await page.evaluate(findTextFaults, ALLOWED);
  return faults.map((fault) => [fault, where]);
}

export async function open(page, path) {
  await page.goto(path, { waitUntil: 'networkidle' });
  await expect(page.locator('html')).toHaveAttribute('lang', PSEUDO);
}

/** Checks a page, and whatever its buttons bring up. Changes are refused, which shows the errors too. */
export async function tour(page, path, pressed) {
  await open(page, path);
  const faults = await check(page, path);
  for (;;) {
    const next = await page.evaluate(pressNext, pressed);
    if (typeof next === 'string') {
      pressed.push(next);
      faults.push(...(await check(page, `${path} after ${next}`)));
    } else if (next) await open(page, path);
    else return faults;
  }
}

/** Presses all of a kiosk's buttons. Then, on a menu that is long enough, it types a search. */
export async function tourKiosk(page, owner) {
  const [faults, pressed] = [[], []];
  for (let next; typeof (next = await page.evaluate(pressNext, pressed)) === 'string';) {
    pressed.push(next);
    faults.push(...(await check(page, `the kiosk after ${next}`)));
  }
  expect(pressed.length).toBeGreaterThan(3);

  for (let count = 1; count <= 12; count += 1)
    await addProduct(owner, { name: `Τυρί ${count}`, group: `Ράφι ${count}` });
  await page.reload();
  await page.locator('button:has(.lucide-pointer)').click();
  await page.getByRole('searchbox').click();
  const rows = page.locator('[data-keys] > div');
  for (const row of [rows.first(), rows.last()]) {
    await row.getByRole('button').first().click();
    faults.push(...(await check(page, 'the kiosk’s keyboard')));
  }
  await expect(page.getByRole('searchbox')).toHaveValue('q');
  return faults;
}

/** A list whose columns must be named, and whose preview then has choices, offers and a notice. */
export async function tourPriceList(page, owner) {
  await addProduct(owner, { name: 'Τσάι', group: 'Ποτά' });
  await page.route('**/api/price-list/preview?*', (route) => route.continue());
  await open(page, '/catalogue');
  await page.locator('main button:has(.lucide-upload)').click();
  const dialog = page.locator('dialog[open]');
  const buffer = Buffer.from('Τσάι,Α,2,1\nΤσάι,Β,3,2\nΠίτα,,4,5');
  await dialog.locator('[type=file]').setInputFiles({ name: 'Τιμές', mimeType: '', buffer });
  await dialog.getByRole('alert').waitFor();
  const faults = await check(page, 'its columns');
  for (const [place, role] of ['name', 'variation', 'price', 'salePrice'].entries())
    await dialog.locator('li select').nth(place).selectOption(role);
  await expect(dialog.locator('ins')).toHaveCount(3);
  expectNone([...faults, ...(await check(page, 'its preview'))]);
}
