import { isSignOf } from '../../core/currency-signs.ts';
import { formatMoney, type Currency } from '../../core/money.ts';
import { parse } from '../../core/parse.ts';
import { productChangesSchema, type ProductChanges } from '../catalogue-schemas.ts';
import { parsePrice } from '../read-price.ts';
import { cellsOf, tidy, type Cells } from './cells.ts';
import { SAVE_AS_CSV } from './limits.ts';
import type { Notation } from './notation.ts';
import type { Details } from './preview.ts';
import type { Questions } from './questions.ts';
import { readAllergens } from './read-allergens.ts';
import type { Row } from './table.ts';
import { splitUnit } from './units.ts';
import { quote, unreadable, vocabulary, yesOrNo } from './words.ts';

// What is left of an accent that an earlier program misread, such as `Ã©` for `é`.
const GARBLED = /\uFFFD|[ÃÂ][\u0080-\u00BF]|â€|â‚¬/;
const SPREADSHEET_ERROR = /^#(?:NAME\?|REF!|VALUE!|DIV\/0!|N\/A)$/;
// The parser keeps a quotation mark that it could not pair, and the rows that followed it.
const RUNAWAY_QUOTE = /^"[^"\n,;\t]*[,;\t][^"\n]*\n/;

const specialWord = vocabulary({
  total: 'total totals subtotal grandtotal sum summe gesamt totaal totale',
  inStock: 'instock available',
  soldOut: 'soldout outofstock backorder onbackorder unavailable',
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

function readPrice({ number, cells }: Row, notation: Notation, { insist }: Questions): number {
  const { name = '', price } = cells;
  const { currency } = notation;
  if (!price) throw unreadable(`${quote(name)} has no price.`);
  requireCurrency(cells.currency, currency);
  const { amount } = splitUnit(price);
  const { cents, error } = parsePrice(amount, currency, notation.mark);
  if (cents !== undefined) return cents;

  const [point, comma] = [parsePrice(amount, currency, '.'), parsePrice(amount, currency, ',')];
  if (notation.mark || point.cents === undefined || comma.cents === undefined) {
    throw unreadable(error);
  }
  const answer = insist({
    topic: 'decimal',
    row: number,
    text: `${quote(amount)} can be read in two ways. Which price is it?`,
    choices: {
      point: formatMoney(point.cents, currency),
      comma: formatMoney(comma.cents, currency),
    },
  });
  return answer === 'point' ? point.cents : comma.cents;
}

/** Tills and web shops write a count, or a word, where a person would write yes or no. */
function isAffirmed(text: string, column: string): boolean {
  return /^-?\d+(?:[.,]\d+)?$/.test(text) ? /^[^-]*[1-9]/.test(text) : yesOrNo(text, column);
}

function readSoldOut({ soldOut, inStock }: Cells): boolean | undefined {
  const word = specialWord(soldOut || inStock || '');
  if (word === 'soldOut' || word === 'inStock') return word === 'soldOut';
  if (soldOut) return yesOrNo(soldOut, 'Sold out');
  return inStock ? !isAffirmed(inStock, 'In stock') : undefined;
}

/** A till's export also lists what the shop no longer sells. */
export function isOffSale({ archived, published }: Cells): boolean {
  if (archived && yesOrNo(archived, 'Archived')) return true;
  return published ? !isAffirmed(published, 'Published') : false;
}

/** What a row says of a product, or a thrown `Refusal`. */
export function readRow(
  row: Row,
  notation: Notation,
  questions: Questions,
  product?: Details,
): ProductChanges {
  const { cells, unit } = row;
  if (!cells.name) throw unreadable('This row has no product name.');
  if (!product && specialWord(cells.name) === 'total') {
    throw unreadable(`${quote(cells.name)} looks like a sum, not a product.`);
  }

  // A cell that is as an export would write it is not read, so no export can change anything.
  const exported = product && cellsOf(product, notation.currency);
  const [name, group, description, allergens] = (
    ['name', 'group', 'description', 'allergens'] as const
  ).map((column) => {
    const cell = cells[column];
    if (cell === undefined || (exported && cell === tidy(exported[column]))) return undefined;
    requireWhole(cell);
    return cell;
  });
  const isSoldOut = readSoldOut(cells) ?? product?.soldOut;

  return parse(productChangesSchema, {
    priceCents: readPrice(row, notation, questions),
    ...(unit && { unit }),
    ...(name && { name }),
    ...(group && { group }),
    ...(description !== undefined && { description }),
    ...(allergens !== undefined && { allergens: readAllergens(allergens, row.number, questions) }),
    // Saying it again would wipe what each shop has said.
    ...(isSoldOut !== product?.soldOut && { soldOut: isSoldOut }),
  });
}
