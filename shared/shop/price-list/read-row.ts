import { parse } from '../../protocol/parse.ts';
import { productChangesSchema, type ProductChanges } from '../catalogue-schemas.ts';
import { isSignOf } from '../currency-signs.ts';
import type { Currency } from '../money.ts';
import type { Product, Unit } from '../product.ts';
import { parsePrice } from '../read-price.ts';
import { cellsOf, tidy, type Cells } from './cells.ts';
import { SAVE_AS_CSV } from './limits.ts';
import type { Notation } from './notation.ts';
import type { Row } from './table.ts';
import { readUnit, splitUnit } from './units.ts';
import { quote, unreadable, vocabulary } from './words.ts';

// What is left of an accent that an earlier program misread, such as `Ã©` for `é`.
const GARBLED = /\uFFFD|[ÃÂ][\u0080-\u00BF]|â€|â‚¬/;
const SPREADSHEET_ERROR = /^#(?:NAME\?|REF!|VALUE!|DIV\/0!|N\/A)$/;
// The parser keeps a quotation mark that it could not pair, and the rows that followed it.
const RUNAWAY_QUOTE = /^"[^"\n,;\t]*[,;\t][^"\n]*\n/;

const answerIn = vocabulary({
  yes: 'yes y true 1 x soldout ja wahr oui vrai si',
  no: 'no n false 0 nein falsch non faux nee',
});
const specialWord = vocabulary({
  none: 'none keine aucun geen',
  total: 'total totals subtotal grandtotal sum summe gesamt totaal totale',
});

export function requireCurrency(sign: string | undefined, currency: Currency): void {
  if (!sign || isSignOf(sign, currency)) return;
  const clash = `This is priced in ${quote(sign)}, but your currency is ${currency.code}.`;
  throw unreadable(`${clash} Change one of them.`);
}

function requireWhole(text: string): void {
  if (GARBLED.test(text)) {
    throw unreadable(`${quote(text)} has garbled letters. Type them again. ${SAVE_AS_CSV}`);
  }
  if (SPREADSHEET_ERROR.test(text)) throw unreadable(`${quote(text)} is a formula’s error.`);
  if (RUNAWAY_QUOTE.test(text)) throw unreadable('A quotation mark is not closed.');
}

function readPrice(cells: Cells, notation: Notation): { priceCents: number; unit?: Unit } {
  const { name = '', price, unit: unitCell } = cells;
  if (!price) throw unreadable(`${quote(name)} has no price.`);
  requireCurrency(cells.currency, notation.currency);
  const { amount, per } = splitUnit(price);
  const { cents, error } = parsePrice(amount, notation.currency, notation.mark);
  if (error !== undefined) throw unreadable(error);

  const written = per ?? (unitCell || notation.per);
  const unit = written === undefined ? undefined : readUnit(written);
  if (unitCell && readUnit(unitCell) !== unit) {
    throw unreadable(`The price ${quote(price)} and the unit ${quote(unitCell)} disagree.`);
  }
  return { priceCents: cents, ...(unit && { unit }) };
}

function readSoldOut(text: string): boolean {
  const answer = answerIn(text);
  if (!answer) throw unreadable(`Sold out must be yes or no, not ${quote(text)}.`);
  return answer === 'yes';
}

const readAllergens = (text: string): string[] =>
  text
    .split(/[,;|\n]/)
    .map((allergen) => allergen.trim())
    .filter((allergen) => !/^[-–—]?$/.test(allergen) && specialWord(allergen) !== 'none');

/** What a row says of a product, or a thrown `Refusal`. */
export function readRow(row: Row, notation: Notation, product?: Product): ProductChanges {
  const { cells } = row;
  if (row.overflows) {
    throw unreadable('This row has more cells than headings. Put quotes around text with a comma.');
  }
  if (!cells.name) throw unreadable('This row has no product name.');
  if (!product && specialWord(cells.name) === 'total') {
    throw unreadable(`${quote(cells.name)} looks like a sum, not a product.`);
  }

  // A cell that is as an export would write it is not read, so no export can change anything.
  const exported = product && cellsOf(product, notation.currency);
  const [name, group, description, allergens, soldOut] = (
    ['name', 'group', 'description', 'allergens', 'soldOut'] as const
  ).map((column) => {
    const cell = cells[column];
    if (cell === undefined || (exported && cell === tidy(exported[column]))) return undefined;
    requireWhole(cell);
    return cell;
  });
  const isSoldOut = soldOut ? readSoldOut(soldOut) : product?.soldOut;

  return parse(productChangesSchema, {
    ...readPrice(cells, notation),
    ...(name && { name }),
    ...(group && { group }),
    ...(description !== undefined && { description }),
    ...(allergens !== undefined && { allergens: readAllergens(allergens) }),
    // Saying it again would wipe what each shop has said.
    ...(isSoldOut !== product?.soldOut && { soldOut: isSoldOut }),
  });
}
