// Tills and web shops give each size of a product a row of its own.
import { msg } from '../../core/message.ts';
import { indexInSteps, mapInSteps, type Steps } from '../../core/steps.ts';
import { MAX_CHOICES_IN_SET as MOST } from '../limits.ts';
import { isWithdrawn, readSoldOut } from './cell-words.ts';
import type { Cells } from './cells.ts';
import { withFault, type Row } from './table.ts';
import { keyOf, quote, unreadable } from './words.ts';

/** A web shop names a product in its first row, and in the others not at all or as `Latte - Large`. */
export function withNamesCarriedDown(rows: Row[]): Steps<Row[]> {
  let first: Cells = {};
  return mapInSteps(rows, (row) => {
    const { name, variation, group, unit, published, archived } = row.cells;
    const continues = variation && (!name || name === `${first.name} - ${variation}`);
    if (!continues) first = row.cells;
    if (!continues || !first.variation) return row;
    const cells = {
      ...row.cells,
      name: first.name,
      group: group || first.group,
      unit: unit || first.unit,
      published: isWithdrawn(first.published) ? first.published : published,
      archived: archived || first.archived,
    };
    return { ...row, cells };
  });
}

function merged(first: Row, family: Row[]): Row {
  // A web shop's first row may only list the variations that follow.
  const isParent = !first.cells.price && first.cells.variation?.includes(',') && family[1];
  const priced = isParent ? family.slice(1) : family;
  const faulty = family.find(({ fault }) => fault);
  if (faulty) return faulty;
  const name = quote(first.cells.name ?? '');
  const lead = priced[0] ?? first;
  if (priced.some(({ unit, sizes }) => unit !== lead.unit || sizes))
    throw unreadable(
      msg('The variations of {name} must have one unit, and one price each.', { name }),
    );

  const cells: Cells = {};
  for (const row of family) {
    for (const [role, cell] of Object.entries(row.cells)) cells[role as keyof Cells] ||= cell;
  }
  // Whichever size is chosen, the customer is warned.
  if (cells.allergens)
    cells.allergens = [...new Set(family.map((row) => row.cells.allergens))].join('\n');
  const marks = priced.map((row) => readSoldOut(row.cells));
  const soldOut = marks.some((mark) => mark !== undefined)
    ? String(marks.every(Boolean))
    : undefined;
  const sizes = priced.map(({ cells: { variation = '', price, salePrice, wasPrice } }) => ({
    name: variation,
    price,
    salePrice,
    wasPrice,
  }));
  return {
    ...lead,
    number: first.number,
    cells: { ...cells, id: first.cells.id, soldOut, inStock: undefined },
    sizes,
  };
}

/** One row for each product, in the place of its first variation. */
export function* mergeVariations(rows: Row[]): Steps<Row[]> {
  const familyOf = ({ cells: { name, group, variation } }: Row): string[] =>
    name && variation ? [`${keyOf(name)}\n${keyOf(group)}`] : [];
  const families = yield* indexInSteps(rows, familyOf);
  const kept = yield* mapInSteps(rows, (row) => {
    const family = families.get(familyOf(row).join());
    if (!family) return row;
    if (family[0] !== row) return [];
    if (family.length <= MOST + 1) return withFault(row, () => merged(row, family));
    return {
      ...row,
      fault: unreadable(msg('A product can have at most {limit} sizes.', { limit: MOST })),
    };
  });
  return kept.flat();
}
