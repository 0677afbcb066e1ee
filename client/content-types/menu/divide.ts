import type { Product } from '#shared/catalogue/product.ts';
import type { BoardStyle } from '#shared/content/menu/styles.ts';
import { lettersOf, sumOf } from '#shared/feed/board-measures.ts';

// Lengths are estimates, in ems of a name. Nothing is measured, so all of a wall's panels agree,
// and neither a plain price nor a sold-out mark counts, so neither moves a product.
export const HEADING = 1.6;
const LINE = 1.2;
export const SMALL_LINE = 0.72;
const LETTER = 0.52;
export const PRICE = 4.6;
const UNIT = 1.4;
const MARK = 0.8;
const PHOTO_WIDTH = 4.7;
const PHOTO_HEIGHT = 3.4;
/** A column may be this much off its share, to keep a group whole. */
export const SLACK = 0.18;
/** And so many times as much, to leave no product alone. */
const STRAY = 2.5;
/** But a column that is further off than this looks half empty beside the next. */
const LOPSIDED = 0.25;

/** With the room that its sizes, offers and notes take. */
export type Measured = Product & { moreWidth?: number; moreHeight?: number };

export type HeightOf = (product: Measured) => number;

export const indentOf = (style: BoardStyle): number => (style === 'photos' ? PHOTO_WIDTH : 0);

/** Of a name and its price, on one line. */
export const widthOf = (product: Measured, style: BoardStyle): number =>
  lettersOf(product) * LETTER +
  PRICE +
  (product.moreWidth || 0) +
  (product.unit === 'each' ? 0 : UNIT) +
  (style === 'compact' ? product.allergens.length * MARK : 0);

export const heightsIn =
  (width: number, style: BoardStyle, isBilingual: boolean): HeightOf =>
  (product) => {
    const { description, allergens, translations } = product;
    const room = Math.max(width - indentOf(style), 2);
    const lines = Math.ceil(widthOf(product, style) / room);
    const words = allergens.length && Math.ceil(((allergens.join(', ').length + 9) * 0.3) / room);
    const print = Math.max(words, description ? 1 : 0) + (isBilingual ? words : 0);
    const height =
      lines * LINE +
      (product.moreHeight || 0) +
      (isBilingual && translations ? SMALL_LINE : 0) +
      (style === 'compact' ? 0.1 : 0.26 + print * SMALL_LINE);
    return Math.max(height, style === 'photos' ? PHOTO_HEIGHT : 0);
  };

/**
 * Cuts products into one run for each share, in order, with heights in proportion to the shares.
 * A cut moves by up to `slack` of its run to fall between groups. Runs are empty only at the end.
 */
export function divide(
  products: Product[],
  shares: number[],
  heightOf: HeightOf,
  slack: number,
): Product[][] {
  const isFirst = (at: number): boolean => products[at - 1]?.group !== products[at]?.group;
  const heights = products.map((product, at) => heightOf(product) + (isFirst(at) ? HEADING : 0));
  let heightLeft = sumOf(heights, Number);
  let sharesLeft = sumOf(shares, Number);
  let end = 0;

  return shares.map((share, place) => {
    const start = end;
    const later = shares.length - place - 1;
    // Every run begins with a heading, its own or a continued one, so that one counts for none.
    const opening = isFirst(start) ? HEADING : 0;
    const target = ((heightLeft - opening) * share) / sharesLeft;
    const last = Math.min(Math.max(products.length - later, start + 1), products.length);
    let [height, taken, leastCost] = [-opening, 0, Infinity];
    for (let cut = start + 1; cut <= last && height < target + leastCost; cut += 1) {
      height += heights[cut - 1] ?? 0;
      const miss = Math.abs(height - target);
      const isUgly = isFirst(cut) ? miss > LOPSIDED * target : isFirst(cut - 1) || isFirst(cut + 1);
      const cost = miss + (isUgly ? STRAY : Number(!isFirst(cut))) * slack * target;
      if (cost < leastCost) [end, taken, leastCost] = [cut, height, cost];
    }
    heightLeft -= taken + opening;
    sharesLeft -= share;
    return products.slice(start, end);
  });
}

export const equalShares = (count: number): number[] => Array<number>(count).fill(1);
