import { msg } from '../../core/message.ts';
import { indexInSteps, mapInSteps, type Steps } from '../../core/steps.ts';
import type { CatalogueProduct } from '../catalogue.ts';
import type { Questions } from './questions.ts';
import type { Row } from './table.ts';
import { keyOf, quote, unreadable } from './words.ts';

export interface Matcher {
  /** The products that a row may mean. */
  candidatesFor: (row: Row) => CatalogueProduct[];
  /** None for a new product. Throws a `Refusal` when that is not clear. */
  productFor: (row: Row) => CatalogueProduct | undefined;
}

type Index<Item> = (key: string) => Item[];

const placeOf = (name?: string, group?: string): string => `${keyOf(name)}\n${keyOf(group)}`;

function* indexBy<Item>(items: Item[], keyFor: (item: Item) => string): Steps<Index<Item>> {
  const index = yield* indexInSteps(items, keyFor);
  return (wanted) => index.get(wanted) ?? [];
}

/** A row that was copied to make a new product has its original's id, so the name decides. */
function* matchIds(rows: Row[], products: CatalogueProduct[]): Steps<Map<Row, CatalogueProduct>> {
  const withId = yield* indexBy(rows, ({ cells }) => cells.id ?? '');
  const pairs = yield* mapInSteps(products, (product) => {
    const [only, ...copies] = withId(product.id);
    const name = keyOf(product.name);
    const isNamed = ({ cells }: Row): boolean => keyOf(cells.name) === name;
    const row = copies.length === 0 ? only : withId(product.id).find(isNamed);
    return row ? [[row, product] as const] : [];
  });
  return new Map(pairs.flat());
}

/** Finds each row's product: by id, then by name and group, then by a name that is used once. */
export function* createMatcher(
  rows: Row[],
  products: CatalogueProduct[],
  { insist }: Questions,
  defaultGroups: string[],
): Steps<Matcher> {
  const byId = yield* matchIds(rows, products);
  const claimed = new Set(byId.values());
  const unclaimed = products.filter((product) => !claimed.has(product));
  const productsNamed = yield* indexBy(unclaimed, ({ name }) => keyOf(name));
  const productsIn = yield* indexBy(unclaimed, ({ name, group }) => placeOf(name, group));
  const rowsNamed = yield* indexBy(rows, ({ cells }) => keyOf(cells.name));
  const rowsIn = yield* indexBy(rows, ({ cells }) => placeOf(cells.name, cells.group));
  const packsOf = yield* indexBy(rows, ({ nameWithoutPack }) => keyOf(nameWithoutPack));

  /** `Eggs (dozen)` is the catalogue's `Eggs`, unless another row or product has a claim. */
  function nameFor({ cells: { name = '' }, nameWithoutPack: plain }: Row): string {
    if (!plain || productsNamed(keyOf(name)).length > 0) return name;
    return packsOf(keyOf(plain)).length + rowsNamed(keyOf(plain)).length === 1 ? plain : name;
  }

  function requireNoTwin(row: Row): void {
    const { name = '', group } = row.cells;
    const rivals = group
      ? [rowsIn(placeOf(name, group)), rowsIn(placeOf(name))]
      : [rowsNamed(keyOf(name))];
    const twin = rivals.flatMap((list) => list.slice(0, 2)).find((other) => other !== row);
    if (!twin) return;
    throw unreadable(
      msg(
        '{name} is also in row {row}. Keep one of them, or give each size or variation a name of its own.',
        { name: quote(name), row: twin.number },
      ),
    );
  }

  function chooseAmong(found: CatalogueProduct[], row: Row): CatalogueProduct | undefined {
    const clash = { count: found.length, name: quote(nameFor(row)) };
    if (new Set(found.map(({ group }) => group)).size < found.length) {
      throw unreadable(
        msg(
          '{count} of your products are called {name}. Start from an export, whose IDs tell them apart.',
          clash,
        ),
      );
    }
    const choices = Object.fromEntries(
      found.map(({ id, group }) => [id, msg('The one in {group}', { group })]),
    );
    const text = msg('{count} of your products are called {name}. Which is this?', clash);
    const chosen = insist({ topic: 'namesake', row: row.number, text, choices });
    return found.find(({ id }) => id === chosen);
  }

  /** Lamb's liver and pig's liver are two products, but a pie may have moved to the deli. */
  function hasMoved({ name, group }: CatalogueProduct, { number, cells }: Row): boolean {
    if (defaultGroups.includes(group)) return true;
    const text = msg('Is {name} in {to} the one that you have in {from}?', {
      name: quote(name),
      to: quote(cells.group ?? ''),
      from: quote(group),
    });
    const choices = { add: msg('No, add it as another product'), move: msg('Yes, move it') };
    return insist({ topic: 'moved', row: number, text, choices }) === 'move';
  }

  return {
    candidatesFor(row) {
      const identified = byId.get(row);
      return identified ? [identified] : productsNamed(keyOf(nameFor(row)));
    },

    productFor(row) {
      const { name, group } = row.cells;
      if (byId.has(row) || !name) return byId.get(row);
      requireNoTwin(row);

      const namesakes = productsNamed(keyOf(nameFor(row)));
      const found = group ? productsIn(placeOf(nameFor(row), group)) : namesakes;
      if (found.length > 0) return found.length === 1 ? found[0] : chooseAmong(found, row);
      const only = namesakes.length === 1 && rowsNamed(keyOf(name)).length === 1 && namesakes[0];
      return only && hasMoved(only, row) ? only : undefined;
    },
  };
}
