import type { Page } from '@playwright/test';
import { playItems, STOPPED_CLOCK } from './driver.ts';
import { COUNT_OBJECT_URLS, measure, type Figures } from './figures.ts';

/** In each round of item changes the feed is edited, and the network is gone for a while. */
const ROUND = { online: 40, offline: 10 };
const PROGRESS_CHANGES = 1000;

/** What is played, and what people do to it meanwhile. */
export interface Scene {
  url: string;
  /** Runs in the page, and defines `playItems`. */
  driver: string;
  /** One round's edits. Gives their number. */
  edit: () => Promise<number>;
  /** Measures with the same things on the screen each time, and proves that edits still arrive. */
  atRest: (page: Page, measure: () => Promise<Figures>) => Promise<Figures>;
}

interface SoakOptions {
  page: Page;
  scene: Scene;
  warmUpChanges: number;
  changes: number;
  onProgress?: (changes: number) => void;
}

interface SoakResult {
  before: Figures;
  after: Figures;
  edits: number;
  connections: number;
}

export async function soak(options: SoakOptions): Promise<SoakResult> {
  const { page, scene, warmUpChanges, changes, onProgress } = options;
  const devtools = await page.context().newCDPSession(page);
  const counts = { changes: 0, edits: 0, connections: 0 };

  page.on('websocket', () => (counts.connections += 1));
  await page.setViewportSize({ width: 320, height: 180 });
  await page.addInitScript(COUNT_OBJECT_URLS + STOPPED_CLOCK + scene.driver);
  await page.goto(scene.url);

  async function measureAfter(total: number): Promise<Figures> {
    while (counts.changes < total) {
      await page.context().setOffline(true);
      await playItems(page, ROUND.offline);
      await page.context().setOffline(false);
      counts.edits += await scene.edit();
      await playItems(page, ROUND.online);
      counts.changes += ROUND.offline + ROUND.online;
      if (counts.changes % PROGRESS_CHANGES === 0) onProgress?.(counts.changes);
    }
    return scene.atRest(page, async () => {
      await page.waitForSelector('[data-phase=leaving]', { state: 'detached' });
      return measure(page, devtools);
    });
  }

  // With the clock stopped nothing times out, so all must have arrived before the network goes.
  await playItems(page, ROUND.online);
  const before = await measureAfter(warmUpChanges);
  const after = await measureAfter(changes);
  return { before, after, edits: counts.edits, connections: counts.connections };
}
