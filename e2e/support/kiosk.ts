import { openLink } from './paired-tv.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });
export const invitation = (page) => button(page, 'Touch to order');

/** Makes the page a new kiosk, and begins an order on it. */
export async function beginOrder(page, owner, settings = {}) {
  const kiosk = await openLink(page, owner, { role: 'kiosk', ...settings });
  await invitation(page).click();
  return kiosk;
}

export async function confirmOrder(page) {
  await button(page, 'Checkout').click();
  await button(page, 'Confirm order').click();
}

export const orderNumber = (page, number) =>
  page.getByRole('alert').filter({ hasText: `Your number ${number}` });
