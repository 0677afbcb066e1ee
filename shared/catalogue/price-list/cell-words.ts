// Cells that hold one of a few words, or a small figure.
import { msg, type Message } from '../../core/message.ts';
import { MAX_NOTICE_DAYS } from '../limits.ts';
import type { Unit } from '../product.ts';
import type { TaxRate } from '../tax.ts';
import type { Cells } from './cells.ts';
import { TAX_WORDS, type Glossary } from './glossary.ts';
import type { Questions } from './questions.ts';
import { TITLES } from './roles.ts';
import { quote, unreadable, vocabulary, yesOrNo } from './words.ts';

export const statusNamed = vocabulary({
  on: 'active published yes y true',
  off: 'draft archived inactive no n false',
});

const stockNamed = vocabulary({
  inStock: 'instock available auflager vorratig verfugbar enstock disponible',
  soldOut: 'soldout outofstock backorder onbackorder unavailable ausverkauft epuise agotado',
});

const rateNamed = vocabulary({
  standard: 'standard standardrate',
  reduced: 'reduced reducedrate',
  none: 'none notax zero zerorate',
});

const noticeWord = vocabulary({
  days: 'd day days tag tage jour jours dia dias',
  none: 'no none nein kein keine non aucun ninguno',
});

/** Tills and web shops write a count, or a word, where a person would write yes or no. */
function isAffirmed(text: string, column: Message): boolean {
  return /^-?\d+(?:[.,]\d+)?$/.test(text) ? /^[^-]*[1-9]/.test(text) : yesOrNo(text, column);
}

export function readSoldOut({ soldOut, inStock }: Cells): boolean | undefined {
  const word = stockNamed(soldOut || inStock || '');
  if (word) return word === 'soldOut';
  if (soldOut) return yesOrNo(soldOut, TITLES.soldOut);
  return inStock ? !isAffirmed(inStock, TITLES.inStock) : undefined;
}

export const isWithdrawn = (published = ''): boolean =>
  statusNamed(published) === 'off' || /^(?:0|-1)$/.test(published);

/** A till's export also lists what the shop no longer sells. */
export function isOffSale({ archived, published }: Cells): boolean {
  if (archived && yesOrNo(archived, TITLES.archived)) return true;
  if (!published || statusNamed(published) === 'on') return false;
  return isWithdrawn(published) || !isAffirmed(published, TITLES.published);
}

export const taxRateNamed = (cell: string, { inEnglish }: Glossary): TaxRate | undefined =>
  rateNamed(inEnglish('taxRate', cell));

/** Each shop has its own percentages, so only a person can say which rate `7%` is. */
export function readTaxRate(
  { number, cells: { taxRate } }: { number: number; cells: Cells },
  { glossary, questions }: { glossary: Glossary; questions: Questions },
): TaxRate | undefined {
  if (!taxRate) return undefined;
  const text = msg('Which tax rate is {rate}?', { rate: quote(taxRate) });
  const doubt = { topic: 'tax', row: number, text, choices: TAX_WORDS };
  return taxRateNamed(taxRate, glossary) ?? questions.insist(doubt);
}

export const pieceWeightCell = (weight: number, unit: Unit, mark: string): string =>
  unit === 'lb' ? `${String(weight / 100).replace('.', mark)} lb` : `${weight} g`;

/** Null for an empty cell. A weight is never converted between pounds and grams. */
export function readPieceWeight(cell: string | undefined, unit: Unit): number | null | undefined {
  if (!cell) return cell === undefined ? undefined : null;
  const isPounds = unit === 'lb';
  const [, figure = '', sign = isPounds ? 'lb' : 'g'] =
    /^(\d{1,6}(?:[.,]\d{1,4})?)\s?(k?g|lb)?s?$/.exec(cell.toLowerCase()) ?? [];
  const scale = { g: 1, kg: 1000, lb: 100 }[sign] ?? 1;
  const weight = Number((Number(figure.replace(',', '.')) * scale).toFixed(4));
  if (figure && Number.isInteger(weight) && isPounds === (sign === 'lb')) return weight;
  throw unreadable(
    msg('{cell} is not the weight of a piece. Write it like {example}.', {
      cell: quote(cell),
      example: isPounds ? '0.75 lb' : '300 g',
    }),
  );
}

/** Null for none. Hours and weeks are refused, since a bare figure would be read as days. */
export function readNoticeDays(cell: string | undefined): number | null | undefined {
  if (cell === undefined) return undefined;
  if (/^[-–—]?$/.test(cell) || noticeWord(cell) === 'none') return null;
  const [, figure, word] = /^(\d+)(?:[.,]00?)?\s?(\p{L}*)$/u.exec(cell) ?? [];
  const days = Number(figure);
  if (days <= MAX_NOTICE_DAYS && (!word || noticeWord(word) === 'days')) return days || null;
  throw unreadable(
    msg('{cell} is not a number of days of notice. Write 1 to {max}, or leave it empty.', {
      cell: quote(cell),
      max: MAX_NOTICE_DAYS,
    }),
  );
}
