import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { CATALOGUE_PATH, COUNTER_PATH, SALES_PATH } from '#shared/protocol/pages.ts';
import { editorOn } from './support/editor.ts';
import { beginOrder, button, orderNumber } from './support/kiosk.ts';
import { expectShowing, openLink } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { expect, fixturePath, test } from './support/test.ts';
import { readTicket, watchPrinting } from './support/tickets.ts';

test.use({
  businessZone: NOON_ZONE,
  viewport: { width: 1280, height: 900 },
  reducedMotion: 'reduce',
});

test('a butcher’s Saturday: two steaks on offer are weighed, printed and counted as agreed', async ({
  browser,
  baseURL,
  context,
  page,
  signedIn: butcher,
}) => {
  test.slow();

  const device = (viewport) => browser.newPage({ baseURL, viewport, reducedMotion: 'reduce' });
  const tv = await device({ width: 960, height: 540 });
  const kiosk = await device({ width: 1024, height: 768 });
  const printed = await watchPrinting(context);
  const editor = editorOn(page);
  const form = page.getByRole('dialog').last();
  const ribeyeIn = (scope) => scope.getByRole('listitem').filter({ hasText: 'Ribeye' });
  async function save(name = 'Save') {
    await button(form, name).click();
    await expect(form).toBeHidden();
  }

  await test.step('she imports her price list, and sets her tax', async () => {
    await page.goto(CATALOGUE_PATH);
    await button(page, 'Import price list').click();
    await form.getByLabel('Price list file').setInputFiles(fixturePath('price-list.csv'));
    await save('Confirm import');

    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByRole('button', { name: 'Set up tax' }).click();
    await form.getByRole('radio', { name: 'Included' }).check();
    await form.getByLabel('Standard rate').fill('19');
    await form.getByLabel('Reduced rate').fill('7');
    await save();
  });

  await test.step('ribeye is sold by the steak, cut as wished, at the reduced rate', async () => {
    await page.getByRole('link', { name: 'Catalogue' }).click();
    await button(page, 'Edit Ribeye').click();
    await button(form, 'New set').click();
    await button(form, 'Cut').click();
    await button(form, 'Add a choice').click();
    await page.keyboard.type('3 cm thick');
    await button(form, 'Add set').click();
    await form.getByLabel('One piece weighs about (g)').fill('300');
    await form.getByLabel('Reduced').check();
    await save();
  });

  await test.step('the offer’s slide, the board and the kiosk agree on was and now', async () => {
    await page.getByRole('link', { name: 'Offers' }).click();
    await button(page, 'Add an offer').click();
    await form.getByLabel('Ribeye').check();
    await form.getByLabel('Offer price').fill('34,90');
    await form.getByLabel('Name').fill('Steak Saturday');
    await save('Add offer');
    await button(page, 'Show on screens').click();
    await button(page, 'Design the slide').click();
    await save('Add to Feed');
    await editor.saved();

    await openLink(tv, butcher);
    await expect(onAir(tv)).toContainText(/Steak Saturday.*Ribeye.*34[.,]90.*kg.*was .?42[.,]90/);

    await editor.create('Menu Board');
    await editor.field('Title').fill('From the counter');
    await editor.form.getByRole('checkbox', { name: 'Beef' }).check();
    await editor.submit();
    await editor.saved();
    // This puts the board on air without waiting for its turn.
    const { items } = await butcher.feed();
    const [slide, board] = ['offer', 'menu'].map((type) =>
      items.find(({ content }) => content.type === type),
    );
    await butcher.edit(slide.id, { status: 'paused' });
    await expectShowing(tv, board);
    await expect(ribeyeIn(onAir(tv)).locator('del')).toHaveText(/42[.,]90/);
    await expect(ribeyeIn(onAir(tv))).toContainText(/34[.,]90/);

    await beginOrder(kiosk, butcher);
    await expect(ribeyeIn(kiosk)).toContainText(/Was .?42[.,]90.*, now .?34[.,]90.*kg/);
  });

  await test.step('Amira orders two steaks, 3 cm thick, and a pie', async () => {
    await button(kiosk, 'Add Ribeye').click();
    await button(kiosk, 'One more').click();
    await kiosk.getByRole('radio', { name: '3 cm thick' }).check();
    await kiosk.getByLabel('Note (optional)').fill('Wrap each by itself');
    await button(kiosk, 'Add to cart').click();
    await kiosk.getByRole('tab', { name: 'Deli' }).click();
    await button(kiosk, 'Add Pork pie').click();
    await button(kiosk, 'Checkout').click();
    await kiosk.getByLabel('Your name (optional)').fill('Amira');
    // 600 g at 34.90 is 20.94, and the pie is 4.50.
    await expect(kiosk.getByRole('main')).toContainText(/Estimated total .?25[.,]44/);
    await button(kiosk, 'Confirm order').click();
    await expect(orderNumber(kiosk, 1)).toBeVisible();
    await kiosk.close();
  });

  await test.step('the offer ends, and the board goes back to the usual price', async () => {
    await page.goto('/catalogue/offers');
    await button(page, 'More for Steak Saturday').click();
    await page.getByRole('menuitem', { name: 'End now' }).click();
    await expect(ribeyeIn(onAir(tv))).toHaveText(/^(?!.*34[.,]90).*42[.,]90/);
    await tv.close();
  });

  await test.step('the steaks weigh 655 g, and her ticket has the rate that she agreed to', async () => {
    await page.goto(COUNTER_PATH);
    await button(page, 'Printing').click();
    await form.getByRole('switch', { name: /^The customer’s ticket/ }).click();
    await save('Done');
    await expect(ribeyeIn(page.getByRole('article', { name: 'order 1' }))).toContainText(
      /2 × Ribeye.*About 300 g each.*3 cm thick.*Wrap each by itself.*34[.,]90.*20[.,]94/,
    );
    await button(page, 'Weigh Order 1: Ribeye').click();
    await form.getByLabel('Real weight').fill('0,655');
    await save('Save weight');
    await button(page, 'Mark order 1 ready').click();
    await expect.poll(() => printed).toHaveLength(1);

    // 655 g is 22.8595 at 34.90 and 28.0995 at 42.90, so 22.86 is charged and 5.24 saved.
    // The tax in 22.86 at 7% is 1.4955, and in 4.50 at 19% it is 0.7185.
    expect(await readTicket(page, 'customer')).toContain(
      [
        '2 × Ribeye €22.86 3 cm thick Wrap each by itself Weighed: 655 g',
        '€34.90 / kg, was €42.90 Steak Saturday: €5.24 saved',
        '1 × Pork pie €4.50',
        'Total €27.36',
        'Includes 19% tax on €3.78 €0.72',
        'Includes 7% tax on €21.36 €1.50',
      ].join(' '),
    );
  });

  await test.step('Sales has the same figures, and none is an estimate', async () => {
    await page.goto(SALES_PATH);
    const panel = (name) => page.getByRole('region', { name, exact: true });
    await expect(panel('Key figures')).toHaveText(/Orders1.*Takings€27\.36/);
    await expect(ribeyeIn(panel('Best sellers'))).toContainText('655 g · €22.86');
    await expect(panel('Tax').locator('tbody tr')).toHaveText([
      '19%€3.78€0.72€4.50',
      '7%€21.36€1.50€22.86',
      'Total€25.14€2.22€27.36',
    ]);
    await expect(panel('Offers').locator('tbody tr')).toHaveText(
      /^Steak Saturday.*655 g1€22\.86€5\.24$/,
    );
    await expect(panel('Choices').getByRole('listitem')).toContainText('3 cm thick');
    await expect(page.getByRole('main')).not.toContainText('Estimated');
  });
});
