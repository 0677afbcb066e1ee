import { addScreen } from '#server/testing/screens.ts';
import { expectUsable } from './support/page-checks.ts';
import { test } from './support/reporting-tv.ts';
import { expect } from './support/test.ts';

test('a takeover says which screens lack it, and after End which still have it', async ({
  page,
  signedIn,
  addTv,
  connectTv,
}) => {
  const { token } = await addScreen(signedIn, { name: 'Door' });
  const [window, door] = [await addTv({ name: 'Window' }), await connectTv(token)];
  (await addTv({ name: 'Cellar' })).switchOff();
  await signedIn.ok('POST', '/api/takeovers', { title: 'Cash only' });
  await page.goto('/screens');
  const delivery = page.getByRole('status', { name: 'Delivery' });
  await expect(delivery).toContainText(
    /Showing on 0 of 3.*has not got it: Cellar.*Not confirmed yet: Door and Window/,
  );

  for (const tv of [window, door]) await tv.confirmTakeovers();
  await expect(delivery).toContainText('Showing on 2 of 3 paired screens');
  door.switchOff();
  await page.getByRole('button', { name: 'End the urgent message: Cash only' }).click();
  await expect.poll(() => window.setup.takeovers).toEqual([]);
  await window.confirmTakeovers();
  await expect(delivery).toHaveText('Offline, and may still show it: Door');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Urgent messages' })).toContainText(
    /Cash only.*Ended.*Door/,
  );
  await expectUsable(page);

  await connectTv(token);
  await expect(delivery).toBeHidden();
});
