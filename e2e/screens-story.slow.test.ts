import { readFile } from 'node:fs/promises';
import { openEditor } from './support/editor.ts';
import { expectShowing, pairingCode, playsLogged } from './support/paired-tv.ts';
import { onAir } from './support/player.ts';
import { expect, signIn, test } from './support/test.ts';

test('an owner pairs a TV from her phone, runs it, sees what played, and removes it', async ({
  page: tv,
  browser,
  baseURL,
  owner,
}) => {
  test.slow();
  const item = await owner.addAnnouncement({ title: 'Lamb shanks' });
  const context = await browser.newContext({ baseURL, viewport: { width: 390, height: 844 } });
  await signIn(context, owner, baseURL);
  const phone = await context.newPage();
  const press = (name) => phone.getByRole('button', { name, exact: true }).click();
  const card = phone.getByRole('article', { name: 'Window' });

  await test.step('pair', async () => {
    await tv.goto('/screen');
    await phone.goto('/screens');
    await press('Add a screen');
    await phone.getByLabel('Pairing code').fill(await pairingCode(tv).innerText());
    await phone.getByLabel('Name').fill('Window');
    await press('Pair screen');
    await expectShowing(tv, item);
    // The first upload has the old title, so the report must not wait five minutes for the next.
    await expect.poll(() => playsLogged(owner), { timeout: 30_000 }).toBeGreaterThan(0);
  });

  await test.step('edit', async () => {
    const { field, submit } = await openEditor(phone);
    await press('Edit Lamb shanks');
    await field('Title').fill('Pork pies');
    await submit();
    await expect(onAir(tv)).toContainText('Pork pies');
    await expect(phone.getByRole('status', { name: 'Delivery' })).toHaveText(
      'Live on 1 of 1 screen',
    );
  });

  await test.step('look, and identify', async () => {
    await phone.goto('/screens');
    await expect(card).toContainText(/Online.*Up to date.*1280 × 720/);
    await expect(card.getByRole('figure', { name: 'Pork pies, landscape' })).toContainText(
      'Sourdough',
    );
    await press('Actions for Window');
    await phone.getByRole('menuitem', { name: 'Identify' }).click();
    await expect(tv.getByRole('heading', { name: 'Window' })).toBeVisible();
  });

  await test.step('take over', async () => {
    await press('Urgent message');
    await phone.getByRole('textbox', { name: 'Urgent message' }).fill('Cash only');
    await press('Show it now');
    await expect(tv.getByRole('alert')).toHaveText('Cash only');
    await expect(onAir(tv)).toHaveCount(0);
    await expect(card.getByRole('figure', { name: /^Urgent message: Cash only/ })).toBeVisible();
    const delivery = phone.getByRole('status', { name: 'Delivery' });
    await expect(delivery).toContainText('Showing on 1 of 1 paired screen');
    await press('End the urgent message: Cash only');
    await expectShowing(tv, item);
    await expect(delivery).toBeHidden();
  });

  await test.step('read the report', async () => {
    await phone.goto('/insights');
    await expect(async () => {
      await press('Refresh');
      await expect(phone.getByRole('rowheader', { name: /Pork pies/ })).toBeVisible({
        timeout: 1000,
      });
    }).toPass();
    await press('Export CSV');
    const downloading = phone.waitForEvent('download');
    await phone.getByRole('link', { name: 'Daily totals' }).click();
    const csv = await readFile(await (await downloading).path(), 'utf8');
    expect(csv).toContain('"Window","Pork pies"');
  });

  await test.step('remove', async () => {
    await phone.goto('/screens');
    await press('Actions for Window');
    await phone.getByRole('menuitem', { name: 'Remove' }).click();
    await press('Remove screen');
    await expect(pairingCode(tv)).toBeVisible();
    await expect(onAir(tv)).toHaveCount(0);
  });
  await context.close();
});
