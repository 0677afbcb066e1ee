import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { assetsIn } from '#client/player/shell/page-files.ts';
import { slideFilesIn } from '#shared/protocol/listed-files.ts';
import { FAULTS, test } from './support/network.ts';
import {
  addAnnouncements,
  addImage,
  BOTH_HOSTS,
  counter,
  expectOnAir,
  openDisplay,
  pressNext,
} from './support/player.ts';
import { expect } from './support/test.ts';

const LONG = { durationSeconds: 3600 };
const builtPage = () => readFileSync('dist/client/display.html', 'utf8');

/** Serves the page with its main script under a new name, and the old name as a 404. */
function upgrade(network, owner, { isSentTo = () => true, html: page = builtPage() } = {}) {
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

/** Waits for the display to fetch the last of a build's files, with the slides of these types. */
async function buildDownloaded(page, types = []) {
  const html = builtPage();
  const last = assetsIn([html, ...slideFilesIn(html, types)].join(' ')).at(-1);
  let hasBegun = false;
  await page.waitForEvent('requestfinished', (request) => {
    if (request.resourceType() !== 'fetch') return false;
    // An earlier download may still be ending.
    hasBegun ||= request.url().includes('/assets/main-');
    return hasBegun && request.url().endsWith(last);
  });
}

test(
  'takes up a new build between two items, while the server answers',
  BOTH_HOSTS,
  async ({ page, owner, network }) => {
    const [a, b] = await addAnnouncements(owner, ['A', 'B'], LONG);
    const loads = countLoads(page);
    await Promise.all([buildDownloaded(page), openDisplay(page, owner)]);
    await expectOnAir(page, a);

    const { newScript } = upgrade(network, owner);
    network.dropConnections();
    await buildDownloaded(page, ['announcement']);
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

test('fetches with a new build the slide that its own has lost', async ({
  page,
  owner,
  network,
}) => {
  await addAnnouncements(owner, ['A'], LONG);
  await Promise.all([buildDownloaded(page), openDisplay(page, owner)]);
  const [lost] = slideFilesIn(builtPage(), ['image']);
  const renamed = '/assets/slide-upgraded.js';
  network.faults.set(lost, FAULTS.notFound);
  await Promise.all([page.waitForResponse(`**${lost}`), addImage(owner, 'still.webp', LONG)]);

  upgrade(network, owner, { html: builtPage().replace(basename(lost), basename(renamed)) });
  network.faults.set(renamed, (_response, pass) => pass(lost));
  network.dropConnections();
  // The item on air has an hour to go, so this comes before any reload.
  await expect.poll(() => network.countOf(renamed)).toBeGreaterThan(0);
});

test('reloads only once when a reload brings the old build again', async ({
  page,
  owner,
  network,
}) => {
  const [a, b] = await addAnnouncements(owner, ['A', 'B'], LONG);
  const isSentTo = ({ headers }) => !headers.accept.includes('text/html');
  const { oldScript } = upgrade(network, owner, { isSentTo });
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
  upgrade(network, owner, { isSentTo: () => (requests += 1) > 1 });
  await openDisplay(page, owner);
  await expectOnAir(page, item);
});
