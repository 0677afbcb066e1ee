import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { counter, onAir } from './support/player.ts';
import { expect, test } from './support/test.ts';

const PASSED = /^Passed\d+ ms$/;

const outcome = (page, name) => page.getByRole('status', { name });
const runAgain = (page) => page.getByRole('button', { name: 'Run again' }).click();

async function expectAllPassed(page) {
  for (const name of ['Database', 'File store', 'Live updates']) {
    await expect(outcome(page, name)).toHaveText(PASSED);
  }
}

for (const path of ['/test-feed-player', '/test-feed-display']) {
  test(`${path} steps through three samples by key`, async ({ page }) => {
    await page.goto(path);
    await expect(onAir(page)).toContainText('Sourdough, still warm');
    await expect(onAir(page).locator('img')).toHaveJSProperty('naturalWidth', 1920);
    for (const [key, place] of [
      ['ArrowRight', '2 / 3'],
      ['Space', '3 / 3'],
      ['ArrowRight', '1 / 3'],
      ['ArrowLeft', '3 / 3'],
    ]) {
      await page.keyboard.press(key);
      await expect(counter(page)).toHaveText(place);
    }
  });
}

test('the sample display fills the window', async ({ page }) => {
  await page.goto('/test-feed-display');
  const box = await page.getByRole('region', { name: 'Feed player' }).boundingBox();
  expect(box).toEqual({ x: 0, y: 0, ...page.viewportSize() });
});

test('the stores fail while the database is away, and pass again', async ({ page, product }) => {
  await page.goto('/test-firebase');
  await expectAllPassed(page);

  const pid = Number(await readFile(join(product.dataDir, 'mongodb/mongod.lock'), 'utf8'));
  process.kill(pid, 'SIGSTOP');
  try {
    await runAgain(page);
    for (const name of ['Database', 'File store']) {
      await expect(outcome(page, name)).toHaveText(/^FailedThe database did not answer/);
    }
    await expect(outcome(page, 'Live updates')).toHaveText(PASSED);
  } finally {
    process.kill(pid, 'SIGCONT');
  }

  await expect.poll(async () => (await fetch(`${product.url}/healthz`)).status).toBe(200);
  await runAgain(page);
  await expectAllPassed(page);
});

test('every check fails without a network', async ({ page, context }) => {
  await page.goto('/test-firebase');
  await expectAllPassed(page);
  await context.setOffline(true);
  await runAgain(page);
  await expect(page.getByRole('status')).toHaveText(Array(3).fill(/^FailedNetwork error/));
});
