// Regenerates the README's pictures from the built product and its demo business.
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { findChromium } from './find-chromium.ts';
import { startDemo } from './start-demo.ts';

async function save(page: Page, name: string): Promise<void> {
  await page.waitForLoadState('networkidle');
  const path = `docs/screenshots/${name}.png`;
  await sharp(await page.screenshot())
    .png({ palette: true })
    .toFile(path);
  console.log(path);
}

await runThenExit(async (lifetime) => {
  const demo = await startDemo(lifetime);
  const browser = await chromium.launch({ executablePath: findChromium() });
  lifetime.onEnd(() => browser.close());
  const page = await browser.newPage({ baseURL: demo.url });

  // Or the editor would say that it is offline.
  await (await browser.newPage()).goto(demo.kioskUrl);

  await page.request.post('/api/auth/login', { data: demo.credentials });
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto('/content');
  await page.getByText(/^Live on (?!0)/).waitFor();
  await save(page, 'editor');

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(demo.displayUrl);
  await page.locator('[data-on-air]').waitFor();
  await save(page, 'display');

  await page.goto('/selfservekiosks/demo');
  await page.getByRole('button', { name: 'Add Dry-aged ribeye' }).click();
  await save(page, 'kiosk');
});
