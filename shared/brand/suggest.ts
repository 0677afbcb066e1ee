import { converter, differenceEuclidean } from 'culori';
import type { Brand, Ink } from './brand.ts';

/** In OKLCH. Below this, a colour is a grey. */
const LEAST_CHROMA = 0.04;
/** In OKLab. A nearer colour would not be seen as an accent. */
const LEAST_DIFFERENCE = 0.15;
/** A colour counts for more than the black lettering beside it. */
const COLOR_WEIGHT = 6;

const toOklch = converter('oklch');
const distance = differenceEuclidean('oklab');

const weightOf = ({ color, share }: Ink): number =>
  (toOklch(color)?.c ?? 0) < LEAST_CHROMA ? share : share * COLOR_WEIGHT;

/** A colour and an accent from a logo's inks. Nothing for a logo that is all white. */
export function suggestColors(inks: Ink[]): Pick<Brand, 'color' | 'accentColor'> | undefined {
  const [main, ...others] = [...inks].sort((one, other) => weightOf(other) - weightOf(one));
  if (!main) return undefined;
  const accent = others.find(({ color }) => distance(color, main.color) >= LEAST_DIFFERENCE);
  return { color: main.color, accentColor: accent?.color };
}
