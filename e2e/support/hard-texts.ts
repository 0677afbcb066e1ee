import { expect } from '@playwright/test';
import { MAX_LINK_LENGTH } from '#shared/content/limits.ts';
import { THEME_IDS } from '#shared/content/themes.ts';

export const LONGEST_LINK = 'https://example.com/book?visit='.padEnd(MAX_LINK_LENGTH, 'x7Q-');

export const HARD_TEXTS = [
  { title: 'W'.repeat(50), body: 'M'.repeat(200) },
  { title: '寿司'.repeat(25), body: '新鮮🍣'.repeat(66) },
  { title: 'خبز طازج '.repeat(5).trim(), body: 'مخبوزات'.repeat(28) },
  { title: 'Donaudampfschifffahrt', body: 'Monday\nTuesday\nWednesday\nThursday\nFriday\nSunday' },
];

/** What is wrong with how a text is drawn: nothing, if it is readable and inside its box. */
function faultsOf(element) {
  const range = document.createRange();
  range.selectNodeContents(element);
  const { left, top, right, bottom } = range.getBoundingClientRect();
  const plate = element.parentElement;
  const faults = {
    offScreen: left < 0 || top < 0 || right > innerWidth || bottom > innerHeight,
    tooWide: element.scrollWidth > element.clientWidth,
    tooTall: plate.offsetHeight > plate.parentElement.clientHeight,
    tooSmall: parseFloat(getComputedStyle(element).fontSize) < 28,
  };
  return Object.keys(faults).filter((name) => faults[name]);
}

/** Gives the item on air each hard text, in every theme and orientation. `also` follows each theme. */
export async function expectHardTextsToFit(
  page,
  owner,
  item,
  also?: (where: string) => Promise<void>,
) {
  // Smaller than any television, so a code has fewer pixels than it ever will.
  for (const [width, height] of [
    [960, 540],
    [540, 960],
  ]) {
    await page.setViewportSize({ width, height });
    for (const theme of THEME_IDS) {
      for (const texts of HARD_TEXTS) {
        await owner.edit(item.id, { content: { theme, ...texts } });
        for (const text of Object.values(texts)) {
          const faults = () => page.getByText(text, { exact: true }).evaluate(faultsOf);
          await expect.poll(faults, `${theme} at ${width}: ${text}`).toEqual([]);
        }
      }
      await also?.(`${theme} at ${width}`);
    }
  }
}
