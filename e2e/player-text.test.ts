import { THEME_IDS } from '#shared/content/themes.ts';
import { expectOnAir, onAir, openDisplay } from './support/player.ts';
import { expect, test } from './support/test.ts';

const HARD_TEXTS = [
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

test('fits hard texts in every theme, landscape and portrait', async ({ page, owner }) => {
  const item = await owner.addAnnouncement();
  await openDisplay(page, owner);
  await expectOnAir(page, item);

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
    }
  }
});

test('keeps each text’s direction and line breaks', async ({ page, owner }) => {
  await owner.addAnnouncement({ title: 'خبز طازج كل صباح', body: 'Rye\nSpelt' });
  await openDisplay(page, owner);

  await expect(page.getByText('خبز طازج')).toHaveCSS('direction', 'rtl');
  await expect(page.getByText('Rye')).toHaveCSS('direction', 'ltr');
  expect(await page.getByText('Rye').innerText()).toBe('Rye\nSpelt');
});

test('shows markup as text', async ({ page, owner }) => {
  const title = '<img src=x onerror="alert(1)">';
  const body = '<script>alert(2)</script> &amp; <b>bold</b>';
  await owner.addAnnouncement({ title, body });
  await openDisplay(page, owner);

  await expect(page.getByText(title, { exact: true })).toBeVisible();
  await expect(page.getByText(body, { exact: true })).toBeVisible();
  await expect(onAir(page).locator('script, b, img[src=x]')).toHaveCount(0);
});
