import { addKiosk, addProduct } from '#server/testing/shop.ts';
import { test } from './support/network.ts';
import { expect } from './support/test.ts';

test('behind a proxy that refuses WebSockets, the editor and the counter are live', async ({
  page,
  signedIn,
  network,
}) => {
  network.webSockets = 'refused';
  await page.goto('/content');
  await signedIn.addAnnouncement({ title: 'Fresh today' });
  await page.getByRole('button', { name: /^Remove.*Fresh today/ }).click();
  await expect.poll(signedIn.titles).toEqual([]);

  const kiosk = await addKiosk(signedIn);
  const { id: productId } = await addProduct(signedIn);
  await page.goto('/counter');
  await kiosk.order([{ productId, quantity: 1 }]);
  await expect(page.getByText('Pork pie')).toBeVisible();
});

test('behind a proxy that leaves them hanging, the editor connects too', async ({
  page,
  signedIn,
  network,
}) => {
  network.webSockets = 'hanging';
  await signedIn.addAnnouncement({ title: 'Fresh today' });
  await page.clock.install();
  const opened = page.waitForEvent('websocket');
  await page.goto('/content');
  await opened;
  await page.clock.fastForward(21_000);
  await expect(page.getByRole('button', { name: /^Remove.*Fresh today/ })).toBeVisible();
});
