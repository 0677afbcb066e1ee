import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';

export const ALLOWED_GROWTH = 0.1;
const SETTLE_MS = 500;

/** V8 goes on compiling warm code for thousands of changes, and counts that as heap. */
export const NO_COMPILERS = '--js-flags=--no-sparkplug --no-maglev --no-turbofan';

const NAMES = ['heap kB', 'DOM nodes', 'listeners', 'object URLs'] as const;
export type Figures = Record<(typeof NAMES)[number], number>;

/** Runs in the page before its own scripts. No browser tool counts object URLs. */
export const COUNT_OBJECT_URLS = `{
  const { createObjectURL, revokeObjectURL } = URL;
  window.objectUrls = new Set();
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    objectUrls.add(url);
    return url;
  };
  URL.revokeObjectURL = (url) => {
    objectUrls.delete(url);
    revokeObjectURL(url);
  };
}`;

/** What the page holds on to, detached nodes included. */
export async function measure(page: Page, devtools: CDPSession): Promise<Figures> {
  // A write to the store that is under way has listeners too, so they are given time to go.
  for (let last = await read(page, devtools); ;) {
    await sleep(SETTLE_MS);
    const next = await read(page, devtools);
    if (next.listeners >= last.listeners) return next;
    last = next;
  }
}

async function read(page: Page, devtools: CDPSession): Promise<Figures> {
  // An element and its script object can take several collections to let go of each other.
  for (let pass = 0; pass < 3; pass += 1) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    'heap kB': Math.round(usedSize / 1000),
    'DOM nodes': nodes,
    listeners: jsEventListeners,
    'object URLs': await page.evaluate<number>('objectUrls.size'),
  };
}

export function grownPastLimit(before: Figures, after: Figures): string[] {
  return NAMES.filter((name) => after[name] > before[name] * (1 + ALLOWED_GROWTH));
}
