import { expect } from '@playwright/test';

export const onAir = (page) => page.locator('[data-on-air]');
export const countdown = (page) => page.getByRole('timer');
export const counter = (page) => page.getByText(/^\d+ \/ \d+$/);

/** Also fails if more than one element claims to be on air. */
export async function expectOnAir(page, item) {
  await expect(onAir(page)).toHaveAttribute('data-on-air', item.id);
  // The countdown is absent while any item is loading, this one or the next.
  if (item.content.type === 'announcement') await expect(countdown(page)).toBeVisible();
}

export async function addAnnouncements(owner, titles, fields = {}) {
  const items = [];
  for (const title of titles) items.push(await owner.addAnnouncement({ title, ...fields }));
  return items;
}

export const openDisplay = (page, owner) => page.goto(`/display/${owner.key}`);

/** Opens the display with its clock stopped, so that only `page.clock` moves it. */
export async function openStoppedDisplay(page, owner, time = Date.now()) {
  await page.clock.install({ time });
  await page.clock.pauseAt(time + 60_000);
  await openDisplay(page, owner);
}

/** Holds back a file's downloads until the returned function is called. */
export async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**${url}`, (route) => released.then(() => route.continue()));
  return release;
}
