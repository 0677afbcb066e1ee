import { test } from './support/reporting-tv.ts';
import { expect } from './support/test.ts';

test('the dashboard counts real screens as they change, and ends a takeover', async ({
  page,
  signedIn,
  addTv,
}) => {
  await signedIn.addAnnouncement();
  await page.goto('/client');
  const status = page.getByRole('region', { name: 'Deployment status' });
  await expect(status).toContainText('No screens are paired yet');
  await expect(status).not.toContainText('Sample');

  const [window, door] = [await addTv({ name: 'Window' }), await addTv({ name: 'Door' })];
  await expect(status).toContainText('2 of 2 online · 2 up to date');
  door.switchOff();
  await expect(status).toContainText(/1 of 2 online · 1 up to date.*1 screen needs attention/);

  await signedIn.ok('POST', '/api/takeovers', { title: 'Cash only' });
  await expect.poll(() => window.setup.takeovers).toHaveLength(1);
  await page.getByRole('button', { name: 'End takeover: Cash only' }).click();
  await expect.poll(() => window.setup.takeovers).toEqual([]);

  await status.getByRole('link', { name: 'Manage screens' }).click();
  const sections = page.getByRole('navigation', { name: 'Sections' });
  await expect(sections.getByRole('link', { name: 'Screens' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await sections.getByRole('link', { name: 'Dashboard' }).click();
  await expect(page).toHaveURL(`/client/${signedIn.key}`);
});
