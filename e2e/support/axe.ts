import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function audit() {
  const { violations, incomplete } = await globalThis.axe.run({ resultTypes: ['violations'] });
  // Axe is not loaded into frames, so one that a visitor can reach must not pass unseen.
  const unseenFrames = incomplete.filter(({ id }) => id === 'frame-tested');
  return [...violations, ...unseenFrames].map(({ id, nodes }) => [
    id,
    nodes.map(({ html }) => html),
  ]);
}

/** Each broken rule with its elements. Loading axe costs more than running it, so it is kept. */
export async function findAxeFaults(page) {
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(SOURCE);
  return page.evaluate(audit);
}

export async function expectAccessible(page) {
  expect(await findAxeFaults(page)).toEqual([]);
}
