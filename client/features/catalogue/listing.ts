import type { Menu, Product } from '#shared/catalogue/product.ts';

/** What a catalogue and a shop's menu have in common. */
export interface Listing<Item extends Product = Product> extends Omit<Menu, 'shopId' | 'products'> {
  products: Item[];
}

export interface Section<Item> {
  group: string;
  products: Item[];
}

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** The products whose name or group holds every word of the search, whatever its case or accents. */
export function sectionsOf<Item extends Product>(
  { groups, products }: Listing<Item>,
  search = '',
): Section<Item>[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const found = new Map(groups.map((group): [string, Item[]] => [group, []]));
  for (const product of products) {
    const isMatch = words.every((word) => fold(`${product.name} ${product.group}`).includes(word));
    if (isMatch) found.get(product.group)?.push(product);
  }
  return [...found]
    .map(([group, matches]) => ({ group, products: matches }))
    .filter((section) => section.products.length > 0);
}

function unlessChanged<Value>(old: Value | undefined, fresh: Value): Value {
  return old && JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;
}

/** Every snapshot arrives as new objects. Keeping the old ones lets unchanged rows skip a render. */
export function reusing<Snapshot extends Listing>(
  before: Snapshot | undefined,
  after: Snapshot,
): Snapshot {
  const known = new Map(before?.products.map((product) => [product.id, product]));
  return {
    ...after,
    currency: unlessChanged(before?.currency, after.currency),
    products: after.products.map((product) => unlessChanged(known.get(product.id), product)),
  };
}
