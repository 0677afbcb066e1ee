// What a row says that a product costs: in each size, and in a sale.
import { isSignOf } from '../../core/currency-signs.ts';
import { msg, verbatim } from '../../core/message.ts';
import { formatMoney, minorDigits, type Currency } from '../../core/money.ts';
import { MAX_PRICE_CENTS } from '../limits.ts';
import { parsePrice } from '../read-price.ts';
import type { Glossary } from './glossary.ts';
import type { Notation } from './notation.ts';
import type { Questions } from './questions.ts';
import type { Row, SizeCells } from './table.ts';
import { splitUnit, unitNamed } from './units.ts';
import { quote, unreadable } from './words.ts';

/** What is needed to read any row of one list. */
export interface Reader {
  notation: Notation;
  questions: Questions;
  glossary: Glossary;
  isWorkbook?: boolean;
}

export interface Size {
  /** Empty for a product with one price. */
  name: string;
  cents: number;
  saleCents?: number;
  soldOut?: boolean;
}

export function requireCurrency(sign: string | undefined, currency: Currency): void {
  if (!sign || isSignOf(sign, currency)) return;
  throw unreadable(
    msg('This is priced in {sign}, but your currency is {code}. Change one of them.', {
      sign: quote(sign),
      code: currency.code,
    }),
  );
}

/** A sheet shows a formula's 4.998 as 5.00, and its owner may know of nothing else. */
function rounded(amount: string, row: number, { notation, questions }: Reader): number | undefined {
  const cents = Math.round(Number(`${amount}e${minorDigits(notation.currency)}`));
  if (!/^\d+\.(?:\d\d?|\d{4,})$/.test(amount) || cents > MAX_PRICE_CENTS) return undefined;
  const answer = questions.insist({
    topic: 'round',
    row,
    text: msg('The cell holds {price}, which has too many decimals. Round it?', {
      price: quote(amount.replace(/0$/, '')),
    }),
    choices: {
      yes: msg('Yes, to {price}', { price: formatMoney(cents, notation.currency) }),
      no: msg('No, leave the row out'),
    },
  });
  return answer === 'yes' ? cents : undefined;
}

export function readAmount(price: string, row: number, reader: Reader): number {
  const { currency, mark } = reader.notation;
  const { amount } = splitUnit(price);
  const { cents, error } = parsePrice(amount, currency, mark);
  const found = cents ?? (reader.isWorkbook ? rounded(amount, row, reader) : undefined);
  if (found !== undefined) return found;

  const [point, comma] = [parsePrice(amount, currency, '.'), parsePrice(amount, currency, ',')];
  if (mark || point.cents === undefined || comma.cents === undefined)
    throw unreadable(error ?? verbatim(amount));
  const answer = reader.questions.insist({
    topic: 'decimal',
    row,
    text: msg('{price} can be read in two ways. Which price is it?', { price: quote(amount) }),
    choices: {
      point: verbatim(formatMoney(point.cents, currency)),
      comma: verbatim(formatMoney(comma.cents, currency)),
    },
  });
  return answer === 'point' ? point.cents : comma.cents;
}

function readSize(cells: SizeCells, row: Row, reader: Reader): Size {
  const { name, price, salePrice, wasPrice, soldOut } = cells;
  if (!price) {
    const product = [row.cells.name, name].filter(Boolean).join(', ');
    throw unreadable(msg('{name} has no price.', { name: quote(product) }));
  }
  // Tills fill an unused price with a zero or a dash, and neither means that it is given away.
  const [cents = 0, sale, was] = [price, salePrice, wasPrice].map((cell, place) =>
    cell && (place === 0 || /[1-9]/.test(cell)) ? readAmount(cell, row.number, reader) : undefined,
  );
  if (was !== undefined && was > cents)
    return { name, soldOut, cents: was, saleCents: sale ?? cents };
  return { name, soldOut, cents, saleCents: sale };
}

/** 2.49 per 100 g is 24.90 per kg. Any other two prices must be the same, and for the same unit. */
function requireAgreement(row: Row, reader: Reader): void {
  const { number, cells, otherPrices = [] } = row;
  const meaningOf = (price: string, per = ''): string => {
    const cents = readAmount(price, number, reader);
    const unit = unitNamed(splitUnit(price).per ?? per) ?? row.unit;
    return unit === '100g' ? `${10 * cents} kg` : `${cents} ${unit}`;
  };
  const { price: first = '' } = cells;
  const other = otherPrices.find(
    ({ price, per }) => meaningOf(price, per) !== meaningOf(first, row.per),
  );
  if (!other) return;
  throw unreadable(
    msg('The prices {one} and {another} disagree. Remove one, or ignore its column.', {
      one: quote(first),
      another: quote(other.price),
    }),
  );
}

/** At least one. */
export function readSizes(row: Row, reader: Reader): Size[] {
  const { cells, sizes = [{ ...cells, name: '', soldOut: undefined }] } = row;
  requireCurrency(cells.currency, reader.notation.currency);
  const read = sizes.map((size) => readSize(size, row, reader));
  requireAgreement(row, reader);
  if (sizes.some(({ price }) => price === cells.price)) return read;

  // A plain price beside the sizes' own can only repeat one of them.
  const { cents } = readSize({ name: '', price: cells.price }, row, reader);
  if (read.some((size) => size.cents === cents)) return read;
  throw unreadable(
    msg('The price {price} is not that of any size. Remove it, or make its column a size.', {
      price: quote(cells.price ?? ''),
    }),
  );
}
