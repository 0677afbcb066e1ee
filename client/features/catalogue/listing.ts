import type { OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { fold } from '#shared/core/search.ts';

export interface Section<Item> {
  group: string;
  products: Item[];
}

/** Whether a text holds every word of the search, whatever its case or accents. */
function matcher(search: string): (text: string) => boolean {
  const words = fold(search).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => fold(text).includes(word));
}

/** The sets with a choice that matches, by its own name or its set's. */
export function setsMatching<Set extends OptionSet>(sets: Set[], search: string): Set[] {
  const matches = matcher(search);
  return sets.filter((set) => set.choices.some(({ name }) => matches(`${name} ${set.name}`)));
}

/** The products whose name or group matches. */
export function sectionsOf<Item extends Product>(
  { groups, products }: { groups: string[]; products: Item[] },
  search = '',
): Section<Item>[] {
  const matches = matcher(search);
  const found = new Map(groups.map((group): [string, Item[]] => [group, []]));
  for (const product of products) {
    if (matches(`${product.name} ${product.group}`)) found.get(product.group)?.push(product);
  }
  return [...found]
    .map(([group, members]) => ({ group, products: members }))
    .filter((section) => section.products.length > 0);
}
