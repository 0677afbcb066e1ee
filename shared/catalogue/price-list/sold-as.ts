// What a row's price is for. It comes before matching, since a pack is part of a product's name.
import { msg } from '../../core/message.ts';
import type { Questions } from './questions.ts';
import type { Row, Table } from './table.ts';
import { notByOunce, splitUnit, unitIn, unitNamed, withoutPer } from './units.ts';
import { quote, unreadable, wordKey, yesOrNo } from './words.ts';

const WEIGHTS = { kg: msg('Per kg'), '100g': msg('Per 100 g'), lb: msg('Per lb') };
const PIECE = msg('One piece');

function unitCellOf({ cells }: Row, table: Table, { insist }: Questions): string | undefined {
  if (!cells.unit || !table.possibleUnitColumn) return cells.unit;
  const answer = insist({
    topic: 'column',
    row: table.priceHeading.row,
    text: msg('Does the column {column} say what each price is for?', {
      column: msg('“{text}”', { text: table.possibleUnitColumn }),
    }),
    choices: { unit: msg('Yes, such as a price per kg'), ignore: msg('No, ignore it') },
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
    text: msg('The list says {note}. What is a price with no unit for?', { note: quote(unitNote) }),
    choices: { ...WEIGHTS, each: PIECE },
  });
}

function writtenUnit(row: Row, table: Table, questions: Questions): string | undefined {
  const { name = '', price = '', group = '', byWeight } = row.cells;
  const [{ per }, cell] = [splitUnit(price), unitCellOf(row, table, questions)];
  const meaning = (text: string): string => unitNamed(text) ?? wordKey(withoutPer(text));
  if (per && cell && meaning(per) !== meaning(cell)) {
    throw unreadable(
      msg('The price {price} and the unit {unit} disagree.', {
        price: quote(price),
        unit: quote(cell),
      }),
    );
  }
  const flagged = byWeight && (yesOrNo(byWeight, msg('column|Sold by weight')) ? 'weight' : 'each');
  if (flagged === 'each') return per || cell || flagged;
  const implied = unitIn(name) ?? unitIn(group) ?? row.per ?? flagged;
  return per || cell || implied || unitFromNote(table, questions);
}

/**
 * Throws a `Refusal` for a unit that cannot be used, or not before a question is answered. `usual`
 * is what this business weighs in.
 */
export function withUnit(row: Row, table: Table, questions: Questions, usual: 'kg' | 'lb'): Row {
  const { name, price } = row.cells;
  const written = name && price && writtenUnit(row, table, questions);
  if (!written) return row;

  const [named, pack] = [unitNamed(written), withoutPer(written)];
  const unit =
    named ??
    questions.insist({
      topic: 'unit',
      row: row.number,
      text: msg('The unit {unit} is not understood. What is such a price for?', {
        unit: quote(pack),
      }),
      choices: {
        pack: msg('One {pack}, added to the name', { pack: quote(pack) }),
        each: PIECE,
        ...WEIGHTS,
      },
    });
  switch (unit) {
    case 'ounce':
      throw notByOunce(written);
    case 'weight': {
      const text = msg('Some products are sold by weight. Which weight are their prices for?');
      const doubt = { topic: 'weight', row: row.number, text, choices: WEIGHTS };
      const answer = questions.ask({ ...doubt, assumed: usual });
      return { ...row, unit: answer ?? usual, isUnitAssumed: !answer };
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
