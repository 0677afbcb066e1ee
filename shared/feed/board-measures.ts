// Apart from the count of pages, which a screen's first slide does not need.
import type { Product } from '../catalogue/product.ts';

// Chinese, Japanese and Korean characters are about twice as wide as Latin ones.
const widthOf = (name = ''): number => name.replace(/[\u2e80-\ud7af]/g, '..').length;

/** Shops with different languages share a feed, so there is room for whichever takes the most. */
export const lettersOf = ({ name, translations = {} }: Product): number =>
  Math.max(widthOf(name), ...Object.values(translations).map((texts) => widthOf(texts.name)));

export const sumOf = <Each>(all: readonly Each[], valueOf: (each: Each) => number): number =>
  all.reduce((sum, each) => sum + valueOf(each), 0);
