import type { CatalogueProduct } from '../catalogue.ts';
import { nameKey } from '../edit-catalogue.ts';
import type { Row } from './table.ts';
import { quote } from './words.ts';

/** With no product and no error, the row is a new product. */
export interface Match {
  product?: CatalogueProduct;
  error?: string;
  /** With an error: the products that the row may mean. */
  candidates?: CatalogueProduct[];
}

// Spreadsheets curl apostrophes as people type.
const keyOf = (text = ''): string => nameKey(text).replace(/\s+/g, ' ').replaceAll('’', "'");

function indexBy<Item>(items: Item[], key: (item: Item) => string): (key: string) => Item[] {
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const list = index.get(key(item)) ?? [];
    list.push(item);
    index.set(key(item), list);
  }
  return (wanted) => index.get(wanted) ?? [];
}

/** A row that was copied to make a new product has its original's id, so the name decides. */
function matchIds(rows: Row[], products: CatalogueProduct[]): Map<Row, CatalogueProduct> {
  const withId = indexBy(rows, ({ cells }) => cells.id ?? '');
  return new Map(
    products.flatMap((product) => {
      const [only, ...copies] = withId(product.id);
      const isNamed = ({ cells }: Row): boolean => keyOf(cells.name) === keyOf(product.name);
      const row = copies.length === 0 ? only : withId(product.id).find(isNamed);
      return row ? [[row, product] as const] : [];
    }),
  );
}

/** Finds each row's product: by id, then by name and group, then by a name that is used once. */
export function createMatcher(rows: Row[], products: CatalogueProduct[]): (row: Row) => Match {
  const byId = matchIds(rows, products);
  const claimed = new Set(byId.values());
  const rowsNamed = indexBy(rows, ({ cells }) => keyOf(cells.name));
  const productsNamed = indexBy(
    products.filter((product) => !claimed.has(product)),
    ({ name }) => keyOf(name),
  );
  const groups = new Map(rows.map((row) => [row, keyOf(row.cells.group)]));

  return (row) => {
    if (byId.has(row)) return { product: byId.get(row) };
    const { name } = row.cells;
    if (!name) return {};

    const group = groups.get(row);
    const others = rowsNamed(keyOf(name)).filter((other) => other !== row);
    const twin = others.find((other) => !group || [group, ''].includes(groups.get(other) ?? ''));
    const namesakes = productsNamed(keyOf(name));
    if (twin) {
      const error = `${quote(name)} is also in row ${twin.number}. Keep one of them.`;
      return { error, candidates: namesakes };
    }

    const found = namesakes.filter((product) => !group || keyOf(product.group) === group);
    if (found.length > 1) {
      const advice = 'Start from an export, whose IDs tell them apart.';
      const error = `${found.length} of your products are called ${quote(name)}. ${advice}`;
      return { error, candidates: found };
    }
    const hasMoved = namesakes.length === 1 && others.length === 0;
    return { product: hasMoved ? namesakes[0] : found[0] };
  };
}
