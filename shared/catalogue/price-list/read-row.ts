import { isSignOf } from '../../core/currency-signs.ts';
import { msg, verbatim, type Message } from '../../core/message.ts';
import { formatMoney, type Currency } from '../../core/money.ts';
import { parse } from '../../core/parse.ts';
import { isBlank } from '../../core/text.ts';
import { codeOf } from '../allergen-codes.ts';
import { productChangesSchema, renameGroupSchema } from '../catalogue-schemas.ts';
import type { GroupTranslations, ProductChanges } from '../catalogue-schemas.ts';
import { parsePrice } from '../read-price.ts';
import { allergensCell, textCells, tidy, type Cells } from './cells.ts';
import { TITLES, type Glossary } from './glossary.ts';
import { TRANSLATED, type Column } from './headings.ts';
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
const SPREADSHEET_ERROR =
  /^#(?:(?:NAME|NOM|¿NOMBRE)\?|¡?(?:REF|BEZUG|VALUE|WERT|VALEUR|VALOR|DIV\/0)!|N\/[AD]|NV)$/;
// The parser keeps a quotation mark that it could not pair, and the rows that followed it.
const RUNAWAY_QUOTE = /^"[^"\n,;\t]*[,;\t][^"\n]*\n/;

const specialWord = vocabulary({
  total: 'total totals subtotal grandtotal sum summe gesamt soustotal suma totaal totale',
  inStock: 'instock available auflager vorratig verfugbar enstock disponible',
  soldOut: 'soldout outofstock backorder onbackorder unavailable ausverkauft epuise agotado',
});

export function requireCurrency(sign: string | undefined, currency: Currency): void {
  if (!sign || isSignOf(sign, currency)) return;
  throw unreadable(
    msg('This is priced in {sign}, but your currency is {code}. Change one of them.', {
      sign: quote(sign),
      code: currency.code,
    }),
  );
}

function requireWhole(text: string): void {
  if (GARBLED.test(text)) {
    throw unreadable(
      msg('{text} has garbled letters. Type them again. {advice}', {
        text: quote(text),
        advice: SAVE_AS_CSV,
      }),
    );
  }
  if (SPREADSHEET_ERROR.test(text))
    throw unreadable(msg('{text} is a formula’s error.', { text: quote(text) }));
  if (RUNAWAY_QUOTE.test(text)) throw unreadable(msg('A quotation mark is not closed.'));
}

function readPrice({ number, cells }: Row, notation: Notation, { insist }: Questions): number {
  const { name = '', price } = cells;
  const { currency } = notation;
  if (!price) throw unreadable(msg('{name} has no price.', { name: quote(name) }));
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
    text: msg('{price} can be read in two ways. Which price is it?', { price: quote(amount) }),
    choices: {
      point: verbatim(formatMoney(point.cents, currency)),
      comma: verbatim(formatMoney(comma.cents, currency)),
    },
  });
  return answer === 'point' ? point.cents : comma.cents;
}

/** Tills and web shops write a count, or a word, where a person would write yes or no. */
function isAffirmed(text: string, column: Message): boolean {
  return /^-?\d+(?:[.,]\d+)?$/.test(text) ? /^[^-]*[1-9]/.test(text) : yesOrNo(text, column);
}

function readSoldOut({ soldOut, inStock }: Cells): boolean | undefined {
  const word = specialWord(soldOut || inStock || '');
  if (word === 'soldOut' || word === 'inStock') return word === 'soldOut';
  if (soldOut) return yesOrNo(soldOut, TITLES.soldOut);
  return inStock ? !isAffirmed(inStock, msg('column|In stock')) : undefined;
}

/** A till's export also lists what the shop no longer sells. */
export function isOffSale({ archived, published }: Cells): boolean {
  if (archived && yesOrNo(archived, msg('column|Archived'))) return true;
  return published ? !isAffirmed(published, msg('column|Published')) : false;
}

/** What is needed to read any row of one list. */
export interface Reader {
  notation: Notation;
  questions: Questions;
  glossary: Glossary;
}

/** Nothing for a cell that is as some language's export would write it. */
function changedAllergens(
  row: Row,
  { glossary, questions }: Reader,
  old?: string[],
): string[] | undefined {
  const cell = row.cells.allergens;
  if (cell === undefined) return undefined;
  if (old && glossary.languages.some((t) => cell === tidy(allergensCell(t, old)))) return undefined;
  requireWhole(cell);
  return readAllergens(cell, row.number, questions).map((written) => {
    const code = codeOf(written);
    if (!code) return glossary.inEnglish('allergen', written);
    // `Senf` for `Mustard` is no change.
    const same = old?.find((entry) => codeOf(entry) === code);
    return same && same.toLowerCase() !== written.toLowerCase() ? same : written;
  });
}

/** An empty cell says nothing here, so that no list wipes a second text. */
function secondTexts(
  cells: Cells,
  { languages }: Glossary,
): { translations?: object; groupTranslations?: object } {
  const byLanguage = (columns: Record<string, (typeof TRANSLATED)[number]>): object | undefined => {
    const entries = languages.flatMap(({ language }) => {
      const texts = Object.entries(columns)
        .map(([field, column]) => [field, cells[`${column}:${language}`] ?? ''] as const)
        .filter(([, text]) => !isBlank(text));
      return texts.length > 0 ? [[language, Object.fromEntries(texts)] as const] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return {
    translations: byLanguage({ name: 'name', description: 'description' }),
    groupTranslations: byLanguage({ name: 'group' }),
  };
}

/** What a row says of a product and of its group, or a thrown `Refusal`. */
export function readRow(
  row: Row,
  reader: Reader,
  product?: Details,
): { changes: ProductChanges; groupTranslations: GroupTranslations } {
  const { cells, unit } = row;
  if (!cells.name) throw unreadable(msg('This row has no product name.'));
  if (!product && specialWord(cells.name) === 'total') {
    throw unreadable(msg('{name} looks like a sum, not a product.', { name: quote(cells.name) }));
  }

  // A cell that is as an export would write it is not read, so no export can change anything.
  const exported = product ? textCells(product) : {};
  const texts: Cells = {};
  for (const column of Object.keys(cells) as Column[]) {
    const [cell, old] = [cells[column], exported[column]];
    const isText = TRANSLATED.some((each) => column.startsWith(each));
    if (!isText || cell === undefined || (old !== undefined && cell === tidy(old))) continue;
    requireWhole(cell);
    texts[column] = cell;
  }
  const { name, group, description } = texts;
  const { translations, groupTranslations } = secondTexts(texts, reader.glossary);
  const isSoldOut = readSoldOut(cells) ?? product?.soldOut;
  const priceCents = readPrice(row, reader.notation, reader.questions);
  const allergens = changedAllergens(row, reader, product?.allergens);

  const changes = parse(productChangesSchema, {
    priceCents,
    ...(unit && { unit }),
    ...(name && { name }),
    ...(group && { group }),
    ...(description !== undefined && { description }),
    ...(translations && { translations }),
    ...(allergens && { allergens }),
    // Saying it again would wipe what each shop has said.
    ...(isSoldOut !== product?.soldOut && { soldOut: isSoldOut }),
  });
  return {
    changes,
    groupTranslations: parse(renameGroupSchema.shape.translations, groupTranslations),
  };
}
