import { expect } from '@playwright/test';

/** Tags for tests that also run on localhost, and for those that need a secure context. */
export const BOTH_HOSTS = { tag: '@both-hosts' };
export const SECURE_ONLY = { tag: '@secure-only' };

export const onAir = (page) => page.locator('[data-on-air]');
export const countdown = (page) => page.getByRole('timer');
export const counter = (page) => page.getByText(/^\d+ \/ \d+$/);

/** Also fails if more than one element claims to be on air. */
export async function expectOnAir(page, item) {
  await expect(onAir(page)).toHaveAttribute('data-on-air', item.id);
  // The countdown is absent while any item is loading, this one or the next.
  if (item.content.type !== 'video') await expect(countdown(page)).toBeVisible();
}

export async function addAnnouncements(owner, titles, fields = {}) {
  const items = [];
  for (const title of titles) items.push(await owner.addAnnouncement({ title, ...fields }));
  return items;
}

export async function addImage(owner, file = 'plain.jpg', fields = {}) {
  const imageFile = (await owner.upload(file)).url;
  const content = { type: 'image', title: 'Poster', imageFile, ...fields };
  return (await owner.ok('POST', owner.itemsPath, { content })).items.at(-1);
}

/** Waits for the item to be on air with its own picture, not a stand-in. */
export async function expectPicture(page, item) {
  const slide = page.locator(`[data-on-air="${item.id}"]`);
  const hasPicture = (layer) => {
    const video = layer.querySelector('video');
    return video ? video.currentTime > 0 : layer.querySelector('img')?.naturalWidth > 0;
  };
  await expect.poll(() => slide.evaluate(hasPicture), { intervals: [50] }).toBe(true);
}

export const pressNext = (page) => page.keyboard.press('ArrowRight');

/** The addresses of the files in the browser's store. */
export function storedFiles(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === 'vitrine-files')) return [];
    const database = await done(indexedDB.open('vitrine-files'));
    return done(database.transaction('files').objectStore('files').getAllKeys());
  });
}

export async function expectStored(page, urls) {
  await expect.poll(() => storedFiles(page).then((files) => new Set(files))).toEqual(new Set(urls));
}

/** Passes the page's socket through, and lets a test send it Socket.IO packets as the server. */
export async function tapSocket(page) {
  let current;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    current = socket;
    socket.connectToServer();
  });
  return {
    sendFeed: (feed) => current.send(`42${JSON.stringify(['feed-changed', feed])}`),
    disconnect: () => current.send('41'),
  };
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
