import { ALLERGENS, allergenOf, namedAllergens } from '#shared/catalogue/allergens.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Look } from '#client/drawing/look.ts';

export interface Footnote {
  number: number;
  /** The number, in brackets for a trace. */
  mark: string;
  words: string;
  /** Only if they read differently. */
  secondWords?: string;
}

const inOrder = (notes: Footnote[]): Footnote[] =>
  notes
    .filter((note, at) => notes.findIndex(({ mark }) => mark === note.mark) === at)
    .sort((one, other) => one.number - other.number || one.mark.length - other.mark.length);

/**
 * Gives the notes of any of a board's products, each once. A standard allergen has the same number
 * on every board. The owner's own words follow, and have the same on every page and panel.
 */
export function footnotesFor(board: Product[], look: Look): (products: Product[]) => Footnote[] {
  const { t, secondT, isLanguageAssumed } = look;
  const ownNumbers = new Map<string, number>();
  function ownNumber(name: string): number {
    const key = name.toLowerCase();
    const number = ownNumbers.get(key) ?? ALLERGENS.length + ownNumbers.size + 1;
    ownNumbers.set(key, number);
    return number;
  }

  function notesOf(product: Product): Footnote[] {
    const { allergens, allergenCodes } = product;
    const second = secondT && namedAllergens(secondT, product);
    return namedAllergens(t, isLanguageAssumed ? { allergens } : product).map(
      ({ name, isTrace }, at) => {
        const code = allergenCodes?.[at];
        const number = code ? ALLERGENS.indexOf(allergenOf(code)) + 1 : ownNumber(name);
        const wordsIn = (t: Look['t'], allergens: string): string =>
          isTrace ? t('May contain {allergens}', { allergens }) : allergens;
        const words = wordsIn(t, name);
        const other = secondT && wordsIn(secondT, second?.[at]?.name ?? name);
        const mark = isTrace ? `(${number})` : String(number);
        return { number, mark, words, ...(other && other !== words && { secondWords: other }) };
      },
    );
  }

  const notes = new Map(board.map((product) => [product, notesOf(product)]));
  // Chromium 63 has no `flatMap`.
  return (products) =>
    inOrder(([] as Footnote[]).concat(...products.map((product) => notes.get(product) ?? [])));
}
