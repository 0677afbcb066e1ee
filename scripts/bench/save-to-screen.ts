import type { Page } from '@playwright/test';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { openBrowser, openPhone } from './browser.ts';
import { addAnnouncements } from './displays/seed.ts';
import type { Setting } from './part.ts';
import { startShop } from './start-shop.ts';
import { summarise } from './statistics.ts';

const SAVES = 60;
const MAX_P95_MS = 100;

// These run in the pages. Both browsers read the one machine's clock.
const NOTE_CLICKS = `addEventListener('click', () => (window.clickedAt = Date.now()), true)`;
const watchFor = (title: string): string => `void (window.shownAt = new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-on-air]')?.textContent.includes('${title}')) return;
    observer.disconnect();
    resolve(Date.now());
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true });
}))`;

async function timeSave(editor: Page, display: Page, title: string): Promise<number> {
  await editor.getByRole('button', { name: /^Edit / }).click();
  const form = editor.getByRole('dialog');
  await form.getByRole('textbox', { name: 'Title' }).fill(title);
  await display.evaluate(watchFor(title));
  await form.getByRole('button', { name: 'Save Changes' }).click();
  const shownAt = await display.evaluate<number>('window.shownAt');
  await form.waitFor({ state: 'hidden' });
  return shownAt - (await editor.evaluate<number>('window.clickedAt'));
}

/** From the click on Save in one browser to the changed text in another. */
export async function measureSaving({ folder }: Setting, lifetime: Lifetime): Promise<string[]> {
  const shop = await startShop(folder, lifetime);
  await addAnnouncements(shop, 1);

  const display = await openBrowser(1920, 1080, lifetime);
  await display.goto(`${shop.url}/display/${shop.businessName}`);
  await display.locator('[data-on-air]').waitFor();

  const editor = await openPhone(shop, lifetime);
  await editor.addInitScript(NOTE_CLICKS);
  await editor.goto(`${shop.url}/content`);

  const times: number[] = [];
  for (let save = 1; save <= SAVES; save += 1) {
    times.push(await timeSave(editor, display, `Batch ${save} is out`));
  }

  const { p50, p95, max } = summarise(times);
  console.log(`\nFrom Save to the text on a display, in ms, over ${SAVES} saves`);
  console.table([{ p50, p95, max }]);
  return p95 <= MAX_P95_MS ? [] : [`Saving takes ${p95} ms at p95, and may take ${MAX_P95_MS}.`];
}
