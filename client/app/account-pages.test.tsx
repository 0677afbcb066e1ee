import { expect, test } from '@jest/globals';
import { screen } from '@testing-library/react/pure';
import { sharedProduct } from '#client/testing/app.tsx';
import {
  choose,
  expectAlert,
  expectPath,
  expectText,
  field,
  fill,
  find,
  follow,
  press,
  user,
} from '#client/testing/user.ts';
import { addShop } from '#server/testing/screens.ts';
import { batchOf, itemCalled } from '#shared/reports/plays/testing/batches.ts';

const product = sharedProduct({}, { hasMail: true });

async function playHam(owner, shopId?) {
  const tv = await product.addTv(owner, { shopId });
  expect(await tv.logPlays(batchOf(Date.now(), [itemCalled('Ham')]))).toHaveProperty('result');
}

test('the dashboard shows the account, its quick actions, its lists and ways to reach us', async () => {
  const owner = await product.signIn();
  await owner.addAnnouncement();
  product.open(`/client/${encodeURIComponent(owner.businessName)}`);
  await screen.findByRole('heading', { level: 1, name: owner.businessName });
  await screen.findByText(/1 on air now/);
  expect(document.body).toHaveTextContent(owner.email);

  for (const name of [/Service requests/, /^Call us/]) {
    expect(await find('link', name)).toHaveAttribute('href', 'tel:+12025550100');
  }
  expect((await find('link', 'Email us')).href).toMatch(
    /^mailto:hello@example\.com\?subject=Support%20for/,
  );
  expect(await find('link', /Engagement insights/)).toHaveAttribute('href', '/insights');
  expect(await find('region', 'Upcoming service')).toHaveTextContent('Sample data');

  await follow(/Content programming/);
  await expectPath('/content');
});

test('deleting the business needs its own name', async () => {
  const owner = await product.signIn();
  product.open('/settings');
  await press('Delete business');
  const dialog = await find('dialog');
  await fill({ 'Business name': 'Some other shop', Password: owner.password }, dialog);
  await press('Delete everything', dialog);
  await expectAlert('That is not the name of your business.', dialog);
});

test('a session that has ended leads from a dialog to sign-in', async () => {
  const owner = await product.signIn();
  product.open('/settings');
  await press('Change time zone');
  await owner.ok('POST', '/api/auth/logout');
  await press('Save', await find('dialog'));
  await expectPath('/login');
});

test('an invitation that the mail server rejects is not called mailed', async () => {
  const owner = await product.signIn();
  product.open('/account/staff');
  await press('Invite someone');
  await fill({ 'Email (optional)': `sam-${owner.email}` });
  product.mail.rejects = 'recipient';
  await press('Invite');
  const dialog = await find('dialog', 'Invitation ready').finally(
    () => (product.mail.rejects = undefined),
  );
  expect(dialog).toHaveTextContent('The mail server has not taken our message');
});

test('Insights checks a custom period, and keeps it in the address', async () => {
  await playHam(await product.signIn());
  product.open('/insights');
  await find('rowheader', /Ham/);
  await choose('Custom');
  await fill({ 'Last day': '2021-01-31' });
  await expectAlert('The last day cannot be before the first.');
  await fill({ 'First day': '2021-01-01' });
  await screen.findByText(/Nothing was logged in this period/);

  product.open(location.pathname + location.search);
  expect(await field('Last day')).toHaveValue('2021-01-31');
});

test('Insights offers a way on from a screen that it does not know', async () => {
  await playHam(await product.signIn());
  product.open('/insights?screen=gone');
  await find('alert');
  await user.selectOptions(await find('combobox'), 'All screens');
  expect(await find('rowheader', /Ham/)).toBeVisible();
});

test('today is the shop’s own, though its date is ahead of the account’s', async () => {
  const owner = await product.signIn();
  await owner.ok('PATCH', '/api/business', { timeZone: 'Pacific/Pago_Pago' });
  const shop = await addShop(owner, { timeZone: 'Pacific/Kiritimati' });
  await playHam(owner, shop.id);
  product.open('/insights');
  await choose('Today');
  await screen.findByText(/^Proof of play, \d+ \w+ \d{4}$/);
  await expectText(await find('region', 'Totals'), /Plays1/);
});

test('a bad invitation link, opened over a good one, offers no form', async () => {
  const owner = await product.signUp();
  const { link } = await owner.ok('POST', '/api/invitations', { role: 'editor' });
  product.open(`/invite${new URL(link).hash}`);
  await field('Your name');
  location.hash = 'wrong';
  await find('alert');
  expect(screen.queryByLabelText('Your name')).toBeNull();
});

test('a bad reset link, opened over a good one, offers no form', async () => {
  const owner = await product.signUp();
  await owner.ok('POST', '/api/auth/reset', { email: owner.email });
  product.open(`/reset-password${new URL(await product.mail.linkFor(owner.email)).hash}`);
  await field('New password');
  location.hash = 'wrong';
  await find('alert');
  expect(screen.queryByLabelText('New password')).toBeNull();
});
