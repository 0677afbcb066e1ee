// Tills and web shops give each size of a product a row of its own.
import { msg } from '../../core/message.ts';
import { indexInSteps, mapInSteps, type Steps } from '../../core/steps.ts';
import { MAX_CHOICES_IN_SET as MOST } from '../limits.ts';
import { isWithdrawn, readSoldOut } from './cell-words.ts';
import type { Cells } from './cells.ts';
import { withFault, type Row } from './table.ts';
import { keyOf, quote, unreadable } from './words.ts';

/** What a variation's row leaves to its product's first row. */
const INHERITED = ['group', 'unit', 'byWeight', 'archived', 'published'] as const;

function below(row: Row, first: Cells): Row {
  const cells = { ...row.cells, name: first.name };
  for (const role of INHERITED) cells[role] ||= first[role];
  if (isWithdrawn(first.published)) cells.published = first.published;
  if (cells.taxRate === 'parent') cells.taxRate = '';
  return { ...row, cells };
}

/** It has no price, and either lists its variations or leaves them to the nameless rows below. */
function isParent({ cells: { name, price, variation } }: Row, next?: Cells): boolean {
  if (!name || price) return false;
  return variation ? variation.includes(',') : Boolean(next?.variation && !next.name);
}

/** A variation follows its product with no name, or stands anywhere as `Latte - Large`. */
export function* withNamesCarriedDown(listed: Row[]): Steps<Row[]> {
  const rows = yield* mapInSteps(listed, (row, place) =>
    isParent(row, listed[place + 1]?.cells) ? { ...row, isParent: true } : row,
  );
  const parents = yield* indexInSteps(rows, (row) => (row.isParent ? [row.cells.name ?? ''] : []));
  let first: Row | undefined;
  return yield* mapInSteps(rows, (row) => {
    const { name = '', variation } = row.cells;
    if (variation && !row.isParent) {
      const follows = !name || name === `${first?.cells.name} - ${variation}`;
      if (follows && (first?.isParent || first?.cells.variation)) return below(row, first.cells);
      const [parent, namesake] = parents.get(name) ?? parents.get(withoutVariation(row)) ?? [];
      if (parent && !namesake) return below(row, parent.cells);
    }
    first = row;
    return row;
  });
}

function withoutVariation({ cells: { name = '', variation = '' } }: Row): string {
  const ending = ` - ${variation.replaceAll(' / ', ', ')}`;
  return name.endsWith(ending) ? name.slice(0, -ending.length) : name;
}

function merged(first: Row, family: Row[]): Row {
  const others = family.filter((row) => row !== first);
  // Among variations such as `Small, Oat`, it is one that lacks its price.
  const isLikeOthers =
    first.cells.variation && others.some((it) => it.cells.variation?.includes(','));
  const priced = first.isParent && others[0] && !isLikeOthers ? others : family;
  const faulty = family.find(({ fault }) => fault);
  if (faulty) return faulty;
  const name = quote(first.cells.name ?? '');
  const lead = priced[0] ?? first;
  if (priced.some(({ unit, sizes }) => unit !== lead.unit || sizes))
    throw unreadable(
      msg('The variations of {name} must have one unit, and one price each.', { name }),
    );

  const cells: Cells = {};
  for (const row of [first, ...others]) {
    for (const [role, cell] of Object.entries(row.cells)) cells[role as keyof Cells] ||= cell;
  }
  // Whichever size is chosen, the customer is warned.
  if (cells.allergens)
    cells.allergens = [...new Set(family.map((row) => row.cells.allergens))].join('\n');
  const marks = priced.map((row) => readSoldOut(row.cells));
  const soldOut = marks.some((mark) => mark !== undefined)
    ? String(marks.every(Boolean))
    : undefined;
  const sizes = priced.map(({ cells: { variation = '', price, salePrice, wasPrice } }, place) => ({
    name: variation,
    soldOut: marks.every(Boolean) ? undefined : marks[place],
    price,
    salePrice,
    wasPrice,
  }));
  // A parent also names what does not vary.
  const setName = lead.cells.setName || cells.setName;
  return {
    ...lead,
    number: first.number,
    cells: { ...cells, id: first.cells.id, setName, soldOut, inStock: undefined },
    sizes,
  };
}

/** One row for each product, in the place of its first variation. */
export function* mergeVariations(rows: Row[]): Steps<Row[]> {
  const familyOf = ({ cells: { name, group, variation }, isParent: leads }: Row): string[] =>
    name && (variation || leads) ? [`${keyOf(name)}\n${keyOf(group)}`] : [];
  const families = yield* indexInSteps(rows, familyOf);
  const kept = yield* mapInSteps(rows, (row) => {
    const family = families.get(familyOf(row).join());
    if (!family) return row;
    if (family[0] !== row) return [];
    const first = family.find((each) => each.isParent) ?? row;
    if (family.length <= MOST + 1) return withFault(row, () => merged(first, family));
    return {
      ...row,
      fault: unreadable(msg('A product can have at most {limit} sizes.', { limit: MOST })),
    };
  });
  return kept.flat();
}
