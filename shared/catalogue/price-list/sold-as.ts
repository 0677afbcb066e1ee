// What a row's price is for. It comes before matching, since a pack is part of a product's name.
import type { Questions } from './questions.ts';
import type { Row, Table } from './table.ts';
import { notMetric, splitUnit, unitIn, unitNamed, withoutPer } from './units.ts';
import { quote, unreadable, wordKey, yesOrNo } from './words.ts';

const WEIGHTS = { kg: 'Per kg', '100g': 'Per 100 g' };

function unitCellOf({ cells }: Row, table: Table, { insist }: Questions): string | undefined {
  if (!cells.unit || !table.possibleUnitColumn) return cells.unit;
  const answer = insist({
    topic: 'column',
    row: table.priceHeading.row,
    text: `Does the column ${quote(table.possibleUnitColumn)} say what each price is for?`,
    choices: { unit: 'Yes, such as a price per kg', ignore: 'No, ignore it' },
  });
  return answer === 'unit' ? cells.unit : undefined;
}

/** A line above the list, such as `Meat per kg, pies each`, need not be meant for every row. */
function unitFromNote(
  { unitNote, priceHeading }: Table,
  { insist }: Questions,
): string | undefined {
  if (!unitNote) return undefined;
  return insist({
    topic: 'note',
    row: priceHeading.row,
    text: `The list says ${quote(unitNote)}. What is a price with no unit for?`,
    choices: { ...WEIGHTS, each: 'One piece' },
  });
}

function writtenUnit(row: Row, table: Table, questions: Questions): string | undefined {
  const { name = '', price = '', group = '', byWeight } = row.cells;
  const [{ per }, cell] = [splitUnit(price), unitCellOf(row, table, questions)];
  const meaning = (text: string): string => unitNamed(text) ?? wordKey(withoutPer(text));
  if (per && cell && meaning(per) !== meaning(cell)) {
    throw unreadable(`The price ${quote(price)} and the unit ${quote(cell)} disagree.`);
  }
  const flagged = byWeight && (yesOrNo(byWeight, 'Sold by weight') ? 'weight' : 'each');
  if (flagged === 'each') return per || cell || flagged;
  const implied = unitIn(name) ?? unitIn(group) ?? table.priceHeading.per ?? flagged;
  return per || cell || implied || unitFromNote(table, questions);
}

/** Throws a `Refusal` for a unit that cannot be used, or not before a question is answered. */
export function withUnit(row: Row, table: Table, questions: Questions): Row {
  const { name, price } = row.cells;
  const written = name && price && writtenUnit(row, table, questions);
  if (!written) return row;

  const [named, pack] = [unitNamed(written), withoutPer(written)];
  const unit =
    named ??
    questions.insist({
      topic: 'unit',
      row: row.number,
      text: `The unit ${quote(pack)} is not understood. What is such a price for?`,
      choices: { pack: `One ${quote(pack)}, added to the name`, each: 'One piece', ...WEIGHTS },
    });
  switch (unit) {
    case 'imperial':
      throw notMetric(written);
    case 'weight': {
      const text = 'Some products are sold by weight. Which weight are their prices for?';
      const doubt = { topic: 'weight', row: row.number, text, choices: WEIGHTS };
      return { ...row, unit: questions.insist(doubt) };
    }
    case 'pack': {
      if (wordKey(name).includes(wordKey(pack))) return { ...row, unit: 'each' };
      const cells = { ...row.cells, name: `${name} (${pack})` };
      return { ...row, cells, unit: 'each', nameWithoutPack: name };
    }
    default:
      return { ...row, unit };
  }
}
