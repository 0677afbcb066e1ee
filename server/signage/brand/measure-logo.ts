import { differenceEuclidean } from 'culori';
import sharp from 'sharp';
import type { Ink, LogoColors } from '#shared/brand/brand.ts';

const SIDE = 160;
/** On the scale of 0 to 255. Anything fainter is a shadow, or the blur of an edge. */
const FAINTEST = 64;
/** In OKLab. Nearer colours are one ink, blurred or compressed. */
const SAME_INK = 0.09;
const MOST_INKS = 6;
const SMALLEST_SHARE = 0.01;

const distance = differenceEuclidean('oklab');

/** The main colours among some `0xrrggbb` pixels, the commonest first. */
function inksOf(pixels: number[]): Ink[] {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);

  // A photo has thousands of colours, so only the commonest in each small cube is compared.
  const cubes = new Map<number, Ink>();
  for (const [pixel, count] of [...counts].sort(([, one], [, other]) => other - one)) {
    const cube = cubes.get(pixel & 0xe0e0e0) ?? { color: hexOf(pixel), share: 0 };
    cubes.set(pixel & 0xe0e0e0, { ...cube, share: cube.share + count / pixels.length });
  }

  const commonestFirst = (one: Ink, other: Ink): number => other.share - one.share;
  const inks: Ink[] = [];
  for (const cube of [...cubes.values()].sort(commonestFirst)) {
    const same = inks.find(({ color }) => distance(color, cube.color) < SAME_INK);
    if (same) same.share += cube.share;
    else inks.push(cube);
  }
  return inks
    .filter(({ share }) => share >= SMALLEST_SHARE)
    .sort(commonestFirst)
    .slice(0, MOST_INKS)
    .map(({ color, share }) => ({ color, share: Number(share.toFixed(3)) }));
}

const hexOf = (pixel: number): string => `#${pixel.toString(16).padStart(6, '0')}`;

const isNearlyWhite = (pixel: number): boolean => (pixel & 0xf0f0f0) === 0xf0f0f0;

/** Nothing for a picture in which nothing can be seen. */
export async function measureLogo(picture: Buffer): Promise<LogoColors | undefined> {
  // Picking pixels, and not averaging them, invents no colours between two inks.
  const data = await sharp(picture)
    .resize(SIDE, SIDE, { fit: 'fill', kernel: 'nearest' })
    .ensureAlpha()
    .raw()
    .toBuffer();
  const isInk = (x: number, y: number): boolean =>
    x >= 0 && x < SIDE && (data[(y * SIDE + x) * 4 + 3] ?? 0) >= FAINTEST;

  const all: number[] = [];
  const outline: number[] = [];
  for (let y = 0; y < SIDE; y += 1) {
    for (let x = 0; x < SIDE; x += 1) {
      if (!isInk(x, y)) continue;
      const pixel = data.readUIntBE((y * SIDE + x) * 4, 3);
      all.push(pixel);
      const isInside = isInk(x - 1, y) && isInk(x + 1, y) && isInk(x, y - 1) && isInk(x, y + 1);
      if (!isInside) outline.push(pixel);
    }
  }
  if (all.length === 0) return undefined;
  return {
    inks: inksOf(all.filter((pixel) => !isNearlyWhite(pixel))),
    outline: inksOf(outline),
    isSeeThrough: all.length < SIDE ** 2 * (1 - SMALLEST_SHARE),
  };
}
