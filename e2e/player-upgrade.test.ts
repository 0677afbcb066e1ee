import { readFile } from 'node:fs/promises';
import { FAULTS, test } from './support/network.ts';
import {
  addAnnouncements,
  BOTH_HOSTS,
  counter,
  expectOnAir,
  openDisplay,
  pressNext,
} from './support/player.ts';
import { expect } from './support/test.ts';

const LONG = { durationSeconds: 3600 };

/** Serves the page with its main script under a new name, and the old name as a 404. */
async function upgrade(network, owner, { isSentTo = () => true } = {}) {
  const page = await readFile('dist/client/display.html', 'utf8');
  const [oldScript] = page.match(/\/assets\/main-[\w-]+\.js/);
  const newScript = '/assets/main-upgraded.js';
  network.faults.set(newScript, (_response, pass) => pass(oldScript));
  network.faults.set(oldScript, FAULTS.notFound);
  network.faults.set(`/display/${owner.key}`, (response, pass) => {
    if (!isSentTo(response.req)) return pass();
    const headers = { 'content-type': 'text/html', 'cache-control': 'no-cache' };
    response.writeHead(200, headers).end(page.replace(oldScript, newScript));
  });
  return { oldScript, newScript };
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on('domcontentloaded', () => (loads.count += 1));
  return loads;
}

/** The last font is asked for once the rest of the build is in. */
async function reconnectAndDownload(page, network, newScript) {
  const downloaded = page.waitForRequest((request) => request.url().endsWith(newScript));
  network.dropConnections();
  await downloaded;
  await page.waitForResponse(/inter-vietnamese/);
}

test(
  'takes up a new build between two items, while the server answers',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    const [a, b] = await addAnnouncements(owner, ['A', 'B'], LONG);
    const loads = countLoads(page);
    await Promise.all([page.waitForResponse(/inter-vietnamese/), openDisplay(page, owner)]);
    await expectOnAir(page, a);

    const { newScript } = await upgrade(network, owner);
    await reconnectAndDownload(page, network, newScript);
    await owner.addAnnouncement(LONG);
    await expect(counter(page)).toHaveText('1 / 3');
    network.fail(FAULTS.badGateway);
    await Promise.all([page.waitForResponse(/\/display\//), pressNext(page)]);
    await expectOnAir(page, b);
    expect(loads.count).toBe(1);

    network.restore();
    await Promise.all([page.waitForEvent('domcontentloaded'), pressNext(page)]);
    await expect(page.locator(`script[src="${newScript}"]`)).toBeAttached();
    await expectOnAir(page, a);
    await pressNext(page);
    await expectOnAir(page, b);
    expect(loads.count).toBe(2);
  },
);

test('reloads only once when a reload brings the old build again', async ({
  page,
  owner,
  network,
}) => {
  const [a, b] = await addAnnouncements(owner, ['A', 'B'], LONG);
  const isSentTo = ({ headers }) => !headers.accept.includes('text/html');
  const { oldScript } = await upgrade(network, owner, { isSentTo });
  network.faults.delete(oldScript);
  const loads = countLoads(page);
  await openDisplay(page, owner);
  await expect(async () => {
    if (loads.count < 2) await pressNext(page);
    expect(loads.count).toBe(2);
  }).toPass();

  await expectOnAir(page, a);
  await page.waitForLoadState('networkidle');
  for (const item of [b, a, b]) {
    await pressNext(page);
    await expectOnAir(page, item);
  }
  await page.waitForLoadState('networkidle');
  expect(loads.count).toBe(2);
});

test('recovers when it holds a page whose scripts are gone', async ({ page, owner, network }) => {
  const item = await owner.addAnnouncement();
  let requests = 0;
  await upgrade(network, owner, { isSentTo: () => (requests += 1) > 1 });
  await openDisplay(page, owner);
  await expectOnAir(page, item);
});
