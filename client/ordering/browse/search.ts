import type { Product } from '#shared/catalogue/product.ts';
import { fold } from '#shared/core/search.ts';
import type { Section } from '../shop.ts';

/** German is also typed with “ae” for “ä”, and no two keyboards agree on an apostrophe. */
function spellingsOf(texts: (string | undefined)[]): string {
  const text = texts.join(' ').toLowerCase();
  return plain(`${text} ${text.replace(/[äöü]/g, '$&e')}`);
}

const plain = (text: string): string =>
  fold(text)
    .replace(/['’]/g, '')
    .replace(/[\s\p{P}]+/gu, ' ');

/**
 * Finds the products that have every word, in any of their languages. Those whose names have words
 * that begin so come first, and those found only by their description or group come last.
 */
export function searchIn(
  products: readonly Product[],
  sections: readonly Section[],
): (query: string) => Product[] {
  const otherNames = new Map(sections.map((section) => [section.group, section.otherNames]));
  const entries = products.map((product) => {
    const texts = [product, ...Object.values(product.translations ?? {})];
    const names = ` ${spellingsOf(texts.map(({ name }) => name))}`;
    const groups = [product.group, ...(otherNames.get(product.group) ?? [])];
    const rest = [...texts.map(({ description }) => description), ...groups];
    return { product, names, all: `${names} ${spellingsOf(rest)}` };
  });

  return (query) => {
    const words = plain(query).split(' ').filter(Boolean);
    const rankOf = (names: string): number =>
      Number(words.every((word) => names.includes(` ${word}`))) +
      Number(words.every((word) => names.includes(word)));
    return entries
      .filter(({ all }) => words.every((word) => all.includes(word)))
      .map(({ product, names }) => ({ product, rank: rankOf(names) }))
      .sort((one, other) => other.rank - one.rank)
      .map(({ product }) => product);
  };
}
