import { readFileSync } from 'node:fs';
import { sendLogo, setBrand, twoInkLogo } from '#server/testing/logos.ts';
import { firstShop } from '#server/testing/shop.ts';
import { listedFilesIn } from '#shared/protocol/listed-files.ts';
import { openEditor } from './support/editor.ts';
import { expectHardTextsToFit, LONGEST_LINK } from './support/hard-texts.ts';
import { FAULTS, test } from './support/network.ts';
import { expectUsable } from './support/page-checks.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { BOTH_HOSTS, onAir } from './support/player.ts';
import { scan } from './support/scan.ts';
import { expect } from './support/test.ts';

const LONG_WORD = { title: 'Weihnachtsvorbestellungen', body: 'Bis zum 18. Dezember' };

const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

function lineCountOf(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  return range.getClientRects().length;
}

const encoderFile = () =>
  listedFilesIn(readFileSync('dist/client/display.html', 'utf8'), ['qr-code'])[0];

async function addNotice(owner, fields, item = {}) {
  const content = { type: 'notice', durationSeconds: 3600, ...fields };
  return (await owner.ok('POST', owner.itemsPath, { content, ...item })).items.at(-1);
}

test('in every theme and orientation, hard texts fit and the longest link scans', async ({
  page,
  owner,
}) => {
  const { url: logo } = (await sendLogo(owner, twoInkLogo())).body;
  await setBrand(owner, { logo, color: '#f4d35e' });
  const item = await addNotice(owner, { title: 'Book online', link: LONGEST_LINK });
  await openLink(page, owner);
  await expectShowing(page, item);

  await expectHardTextsToFit(page, owner, item, async (where) => {
    await owner.edit(item.id, { content: LONG_WORD });
    const [title, body] = Object.values(LONG_WORD).map((text) => page.getByText(text));
    await expect
      .poll(async () => (await title.evaluate(sizeOf)) / (await body.evaluate(sizeOf)), where)
      .toBeGreaterThan(1);
    await expect.poll(() => title.evaluate(lineCountOf), where).toBe(1);
    await expect.poll(() => scan(page), where).toEqual({ text: LONGEST_LINK, hasQuietZone: true });
  });
  await expect(onAir(page).getByRole('img', { name: owner.businessName })).toBeVisible();
});

test(
  'a screen fetches the encoder only for a link, and has it when it starts offline',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    await owner.ok('PATCH', `/api/shops/${(await firstShop(owner)).id}`, { secondLanguage: 'fr' });
    const translations = { fr: { title: 'Fermé', body: 'À demain' } };
    const item = await addNotice(owner, { title: '<b>Closed</b>', translations });
    const screen = await openLink(page, owner);
    await expect(onAir(page)).toHaveText('<b>Closed</b>FerméÀ demain');
    await screen.expectReport({ itemId: item.id });
    // The last of the page's own files.
    await expect.poll(() => network.requests.join()).toMatch(/inter-vietnamese/);
    expect(network.countOf(encoderFile())).toBe(0);

    await owner.edit(item.id, { content: { link: 'example.com/menu' } });
    const scanned = { text: 'https://example.com/menu', hasQuietZone: true };
    await expect.poll(() => scan(page)).toEqual(scanned);
    if (await page.evaluate(() => isSecureContext)) {
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      const isKept = (path) => caches.match(path).then(Boolean);
      await expect.poll(() => page.evaluate(isKept, encoderFile())).toBe(true);
      await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    }
    network.fail(FAULTS.badGateway);
    await page.goto('about:blank');
    await page.goto('/screen');
    await expect.poll(() => scan(page)).toEqual(scanned);
  },
);

test('without its encoder a notice shows its words and address, and gains the code later', async ({
  page,
  owner,
  network,
}) => {
  await addNotice(owner, { title: 'Order ahead', link: 'www.example.com/menu' });
  network.faults.set(encoderFile(), FAULTS.badGateway);
  await page.clock.install();
  await openLink(page, owner);
  await expect(onAir(page)).toHaveText('Order aheadexample.com/menu');
  await expect.poll(() => network.countOf(encoderFile())).toBeGreaterThan(0);
  await expect(onAir(page).getByRole('img')).toBeHidden();

  network.faults.clear();
  await page.clock.fastForward(10_000);
  await expect(onAir(page).getByRole('img')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a notice takes three taps, and a link can be added and taken away', async ({
    page,
    signedIn,
  }) => {
    const title = 'Dr Patel is running 20 minutes late';
    const { form, button, field, submit, saved, row } = await openEditor(page);
    const content = async () => (await signedIn.feed()).items[0]?.content;
    await button('Add something else').tap();
    await expectUsable(page);
    await button('Notice').tap();
    await page.keyboard.insertText(title);
    await button('Add to Feed').tap();
    await expect.poll(content).toMatchObject({ type: 'notice', title });

    await row(title).getByRole('button', { name: /^Edit/ }).tap();
    await field('Link (optional)').fill('ask at reception');
    await button('Save Changes').tap();
    await expect(form.getByRole('alert')).toContainText('Please enter a web address');
    await field('Link (optional)').fill('example.com/wait');
    await expect(form.locator('svg[aria-label="https://example.com/wait"]')).toBeVisible();
    await expectUsable(page);
    await submit();
    await expect.poll(content).toMatchObject({ link: 'https://example.com/wait' });

    await saved();
    await row(title).getByRole('button', { name: /^Edit/ }).tap();
    await field('Link (optional)').clear();
    await submit();
    await expect.poll(content).not.toHaveProperty('link');
  });

  test('an announcement with no image can become a notice', async ({ page, signedIn }) => {
    const { form, button, field, submit } = await openEditor(page);
    await button('Create Announcement').tap();
    await field('Title').fill('Closed on Monday');
    await field('Message').fill('We are painting.');
    await form.getByRole('radio', { name: 'Warm' }).check();
    await button('Add to Feed').tap();
    await expect(form.getByRole('alert')).toHaveText(
      'Please fill in all required fields and upload a background image',
    );

    await button('No image? Make it a notice').tap();
    await expect(form).toHaveAccessibleName('Create Notice');
    await expect(form.getByRole('alert')).toBeHidden();
    await submit();
    const content = { title: 'Closed on Monday', body: 'We are painting.', theme: 'warm' };
    await expect.poll(signedIn.feed).toMatchObject({
      items: [{ content: { type: 'notice', ...content } }],
    });
  });
});
