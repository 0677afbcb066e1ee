import { differenceEuclidean } from 'culori';
import sharp from 'sharp';
import type { Ink, LogoColors } from '#shared/brand/brand.ts';

const SIDE = 200;
/** The bits of a pixel that place it in one of 512 small cubes of colour. */
const CUBE = 0xe0e0e0;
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
    const cube = cubes.get(pixel & CUBE) ?? { color: hexOf(pixel), share: 0 };
    cubes.set(pixel & CUBE, { ...cube, share: cube.share + count / pixels.length });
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

const isNotWhite = (pixel: number): boolean => (pixel & CUBE) !== CUBE;
const isAlike = (one: number, other: number): boolean => (one & CUBE) === (other & CUBE);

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
  const pixelAt = (x: number, y: number): number => data.readUIntBE((y * SIDE + x) * 4, 3);

  const all: number[] = [];
  const flat: number[] = [];
  const outline: number[] = [];
  for (let y = 0; y < SIDE; y += 1) {
    for (let x = 0; x < SIDE; x += 1) {
      if (!isInk(x, y)) continue;
      const pixel = pixelAt(x, y);
      all.push(pixel);
      const isInside = isInk(x - 1, y) && isInk(x + 1, y) && isInk(x, y - 1) && isInk(x, y + 1);
      if (!isInside) outline.push(pixel);
      // Where two inks meet they blend, into colours that the owner would not know.
      else if (isAlike(pixel, pixelAt(x + 1, y)) && isAlike(pixel, pixelAt(x, y + 1)))
        flat.push(pixel);
    }
  }
  if (all.length === 0) return undefined;
  // A logo of hairlines has nothing flat.
  const inks = inksOf(flat.filter(isNotWhite));
  return {
    inks: inks.length > 0 ? inks : inksOf(all.filter(isNotWhite)),
    outline: inksOf(outline),
    isSeeThrough: all.length < SIDE ** 2 * (1 - SMALLEST_SHARE),
  };
}
