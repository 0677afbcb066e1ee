import { writeFile } from 'node:fs/promises';
import { startPublisher, type Publisher } from '#server/testing/publisher.ts';
import { addScreen } from '#server/testing/screens.ts';
import { ROLE_PATHS } from '#shared/protocol/pages.ts';
import { collectErrors } from '../../support/page-checks.ts';
import { test as base, expect } from '../support/test.ts';
import { startOldChromium } from './old-chromium.ts';
import { countDifferences } from './pictures.ts';

/** One word that is missing, or out of its place, makes over twice as many. */
export const MAX_DIFFERENCES = 15;

type OldTv = Awaited<ReturnType<typeof startOldChromium>>;

export const test = base.extend<{ oldTv: OldTv; publisher: Publisher }>({
  // Qt cannot be told what signage.test is.
  hostName: 'localhost',
  viewport: { width: 1920, height: 1080 },
  // The old engine's way of hinting. With it, a line of text is as wide in both.
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: ['--font-render-hinting=slight'] }),
    { scope: 'worker' },
  ],
  oldTv: async ({ xDisplay, viewport }, use) => {
    const tv = await startOldChromium(xDisplay, viewport);
    await use(tv);
    await tv.close();
  },
  publisher: async ({}, use) => {
    const publisher = await startPublisher();
    await use(publisher);
    await publisher.stop();
  },
});

/** The items that are on air and have faded in, with their pictures, typefaces and moving video. */
const readyOn = (tv): Promise<string[]> =>
  tv.evaluate(() => {
    const isReady = (layer) =>
      !document.querySelector('[data-phase=leaving]') &&
      document.fonts.status === 'loaded' &&
      [...layer.querySelectorAll('img')].every((image) => image.naturalWidth > 0) &&
      [...layer.querySelectorAll('video')].every((video) => video.currentTime > 0);
    return [...document.querySelectorAll<HTMLElement>('[data-on-air]')]
      .filter(isReady)
      .map((layer) => layer.dataset.onAir);
  });

/** Also waits out a page that is being replaced, where a question gets no answer. */
export function expectShown(tv, { items = [], words = [] }) {
  return expect(async () => {
    expect(await readyOn(tv)).toEqual(items.map(({ id }) => id));
    const shown = await tv.evaluate(() => document.body.textContent);
    for (const text of words) expect(shown).toContain(text);
  }).toPass({ intervals: [100], timeout: 60_000 });
}

/** Makes a browser a new screen, and gives the screen. */
export async function openScreen(tv, { owner, baseURL }, { role = 'display', ...settings } = {}) {
  const screen = await addScreen(owner, { role, ...settings });
  // A change after the # alone would load nothing.
  await tv.goto('about:blank');
  await tv.goto(`${baseURL}${ROLE_PATHS[role]}#${screen.token}`);
  return screen;
}

/** The old engine and today's, which are given the same things to show. */
export async function sideBySide(oldTv, page) {
  const both = [oldTv, page];
  const errorsToday = await collectErrors(page);
  // Only today's engine evens out lines, which the player can do without.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { text-wrap-style: auto !important }');
    document.adoptedStyleSheets = [sheet];
  });

  let pictures;
  async function differences() {
    pictures = await Promise.all(both.map((tv) => tv.screenshot()));
    return countDifferences(...pictures);
  }

  /** Both pictures are left in the test's folder, to be looked at. */
  async function expectAlike(name, shown) {
    await Promise.all(both.map((tv) => expectShown(tv, shown)));
    // Words that have yet to appear in either would look alike. A long animation is a countdown.
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          ({ playState, effect }) =>
            playState !== 'running' || effect.getComputedTiming().endTime > 5000,
        ),
    );
    try {
      await expect.poll(differences, name).toBeLessThanOrEqual(MAX_DIFFERENCES);
    } finally {
      for (const [index, engine] of ['69', 'today'].entries())
        if (pictures)
          await writeFile(test.info().outputPath(`${name} ${engine}.png`), pictures[index]);
    }
    expect({ old: oldTv.errors, today: errorsToday }, name).toEqual({ old: [], today: [] });
  }

  return { both, differences, expectAlike };
}
