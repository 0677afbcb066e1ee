import { expect, test } from '@jest/globals';
import { converter, differenceEuclidean, wcagContrast } from 'culori';
import fc from 'fast-check';
import { HEX_COLOR, NEUTRAL_PALETTE, type Palette } from './look.ts';
import { derivePalette } from './palette.ts';

const AWKWARD = ['#000000', '#ffffff', '#fff9b1', '#ffff00', '#777777', '#ff0000', '#0000ff'];

const anyColor = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(...AWKWARD) },
  {
    weight: 6,
    arbitrary: fc
      .noBias(fc.nat(0xffffff))
      .map((value) => `#${value.toString(16).padStart(6, '0')}`),
  },
);

const TEXT_PAIRS = [
  ['text', 'background'],
  ['text', 'panel'],
  ['muted', 'background'],
  ['muted', 'panel'],
  ['highlight', 'background'],
  ['highlight', 'panel'],
  ['onButton', 'button'],
  ['onAccent', 'accent'],
] as const;

function unreadablePairs(palette: Palette): string[] {
  return Object.entries(palette).flatMap(([surface, shades]) =>
    TEXT_PAIRS.filter(([text, ground]) => wcagContrast(shades[text], shades[ground]) < 4.5).map(
      ([text, ground]) => `${surface}: ${text} on ${ground}`,
    ),
  );
}

test('every pair of text and ground meets WCAG AA, whatever the colour and the accent', () => {
  fc.assert(
    fc.property(anyColor, fc.option(anyColor, { nil: undefined }), (color, accent) => {
      const palette = derivePalette(color, accent);
      expect(unreadablePairs(palette)).toEqual([]);
      const shades = Object.values(palette).flatMap((surface) => Object.values(surface));
      expect(shades.filter((shade) => !HEX_COLOR.test(shade))).toEqual([]);
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('the palette of a business with no brand meets it too', () => {
  expect(unreadablePairs(NEUTRAL_PALETTE)).toEqual([]);
});

test('the owner’s colour stays recognisable as a slide’s ground', () => {
  const distance = differenceEuclidean('oklab');
  fc.assert(
    fc.property(anyColor, (color) => {
      expect(distance(derivePalette(color).bold.background, color)).toBeLessThan(0.13);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('a kiosk’s buttons are the owner’s colour, unless it would be lost on the page', () => {
  fc.assert(
    fc.property(anyColor, fc.option(anyColor, { nil: undefined }), (color, accent) => {
      const { bold, light } = derivePalette(color, accent);
      const isSeen = (fill: string): boolean => wcagContrast(fill, light.background) >= 1.25;
      expect(isSeen(light.button)).toBe(true);
      expect(light.button === bold.background).toBe(isSeen(color));
    }),
    { seed: 7, numRuns: 500 },
  );
  expect(derivePalette('#fff9b1', '#1f6b45').light.button).toBe('#1f6b45');
  expect(derivePalette('#ffd23f', '#1f6b45').light.button).toBe('#ffd23f');
});

test.each([
  ['pale yellow', '#fff9b1', 'dark'],
  ['white', '#ffffff', 'dark'],
  ['black', '#000000', 'light'],
  ['wine red', '#8b1e2d', 'light'],
])('%s is used exactly as it is given', (_name, color, text) => {
  const { bold } = derivePalette(color);
  expect(bold.background).toBe(color);
  expect((converter('oklch')(bold.text)?.l ?? 0) > 0.5 ? 'light' : 'dark').toBe(text);
});

test('an accent that can be read is kept, and one that cannot be seen is moved', () => {
  expect(derivePalette('#000000', '#d4af37').bold.highlight).toBe('#d4af37');
  expect(derivePalette('#000000', '#ff2d7a').bold.accent).toBe('#ff2d7a');
  const { bold } = derivePalette('#123a6b', '#123a6b');
  expect(wcagContrast(bold.button, bold.background)).toBeGreaterThan(3);
});
