import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addKiosk, addProduct } from '#server/testing/shop.ts';
import { test } from './support/network.ts';
import { removeNewerBuiltIns } from './support/old-tv.ts';
import { openLink } from './support/paired-tv.ts';
import { expect } from './support/test.ts';

test.use({ businessZone: NOON_ZONE });

test('an old television shows order numbers, and none while it is offline', async ({
  page,
  owner,
  network,
}) => {
  const [{ id: productId }, kiosk] = [await addProduct(owner), await addKiosk(owner)];
  const place = async () => (await kiosk.order([{ productId, quantity: 1 }])).body;
  const markReady = ({ id }) =>
    owner.ok('PATCH', `/api/orders/${id}`, { from: 'new', status: 'ready' });
  const numbers = (name) => page.getByRole('list', { name }).getByRole('listitem');
  const lookOf = (number) =>
    page.getByText(number, { exact: true }).evaluate((tile) => getComputedStyle(tile).background);

  const [first, second] = [await place(), await place()];
  await markReady(first);
  await removeNewerBuiltIns(page);
  const screen = await openLink(page, owner, { role: 'pickup' });
  await expect(numbers('Preparing')).toHaveText(['2']);
  await markReady(second);
  await expect(numbers('Ready')).toHaveText(['1', '2']);
  await expect.poll(() => lookOf('2')).not.toBe(await lookOf('1'));
  await screen.expectReport({ showing: 'pickup' });

  network.fail();
  await expect(page.getByRole('heading', { name: 'This screen is offline' })).toBeAttached();
  await expect(page.getByRole('listitem')).toHaveCount(0);
  network.restore();
  await Promise.all(Array.from({ length: 30 }, place));
  await expect(numbers('Preparing')).toHaveCount(30);
  await expect(numbers('Preparing').last()).toBeInViewport({ ratio: 0.99 });
});
