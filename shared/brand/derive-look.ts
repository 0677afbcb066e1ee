import { wcagContrast } from 'culori';
import type { Ink, LogoColors, StoredBrand } from './brand.ts';
import { SURFACES, type BrandLook, type LogoLook, type Palette } from './look.ts';
import { derivePalette } from './palette.ts';

/** Below WCAG's 3 for graphics, or gold on white would be given a plate that no designer would. */
const VISIBLE = 2;
const NEARLY_ALL = 0.9;
/** With less of its edge in one colour, a picture is a photo, and has no ground. */
const PLAIN_EDGE = 0.75;
/** The grey is for a logo with both black and white parts. */
const PLATES = ['#ffffff', '#1a1a1a', '#808080'];

function shareVisibleOn(ground: string, outline: Ink[]): number {
  const hidden = outline.filter(({ color }) => wcagContrast(color, ground) < VISIBLE);
  return hidden.reduce((visible, { share }) => visible - share, 1);
}

/** Nothing when the logo shows on these grounds by itself. */
function plateFor({ outline, isSeeThrough }: LogoColors, grounds: string[]): string | undefined {
  // Its own ground is carried on around it, so that it does not look cut out.
  if (!isSeeThrough) return outline.find(({ share }) => share >= PLAIN_EDGE)?.color;
  const isEnough = (ground: string): boolean => shareVisibleOn(ground, outline) >= NEARLY_ALL;
  if (grounds.every(isEnough)) return undefined;
  const [best] = [...PLATES].sort(
    (one, other) => shareVisibleOn(other, outline) - shareVisibleOn(one, outline),
  );
  return PLATES.find(isEnough) ?? best;
}

function platesFor(colors: LogoColors, palette: Palette): LogoLook['plates'] {
  const plates: LogoLook['plates'] = {};
  for (const surface of SURFACES) {
    const plate = plateFor(colors, [palette[surface].background, palette[surface].panel]);
    if (plate) plates[surface] = plate;
  }
  return plates;
}

/** What screens are sent. Nothing for a business with no brand. */
export function deriveLook(name: string, brand?: StoredBrand | null): BrandLook | undefined {
  if (!brand) return undefined;
  const { logo, logoColors, color, accentColor, typeface } = brand;
  const palette = derivePalette(color, accentColor);
  const plates = logoColors ? platesFor(logoColors, palette) : {};
  return { name, typeface, palette, ...(logo && { logo: { url: logo, plates } }) };
}
