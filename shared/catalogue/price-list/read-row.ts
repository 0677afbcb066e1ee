import { msg } from '../../core/message.ts';
import { parse } from '../../core/parse.ts';
import { isBlank } from '../../core/text.ts';
import { codeOf } from '../allergen-codes.ts';
import { productChangesSchema, renameGroupSchema } from '../catalogue-schemas.ts';
import type { GroupTranslations, ProductChanges } from '../catalogue-schemas.ts';
import { readNoticeDays, readPieceWeight, readSoldOut, readTaxRate } from './cell-words.ts';
import { allergensCell, textCells, tidy, type Cells } from './cells.ts';
import type { Glossary } from './glossary.ts';
import { USE_WORKBOOK } from './limits.ts';
import type { Details } from './preview.ts';
import { readAllergens } from './read-allergens.ts';
import type { Reader } from './read-prices.ts';
import { TRANSLATED, type Role } from './roles.ts';
import type { Row } from './table.ts';
import { quote, unreadable, vocabulary } from './words.ts';

// What is left of an accent that an earlier program misread, such as `Ã©` for `é`.
const GARBLED = /\uFFFD|[ÃÂ][\u0080-\u00BF]|â€|â‚¬/;
const SPREADSHEET_ERROR =
  /^#(?:(?:NAME|NOM|¿NOMBRE)\?|¡?(?:REF|BEZUG|VALUE|WERT|VALEUR|VALOR|DIV\/0)!|N\/[AD]|NV)$/;
// The parser keeps a quotation mark that it could not pair, and the rows that followed it.
const RUNAWAY_QUOTE = /^"[^"\n,;\t]*[,;\t][^"\n]*\n/;

const specialWord = vocabulary({
  total: 'total totals subtotal grandtotal sum summe gesamt soustotal suma totaal totale',
});

function requireWhole(text: string): void {
  if (GARBLED.test(text)) {
    throw unreadable(
      msg('{text} has garbled letters. Type them again. {advice}', {
        text: quote(text),
        advice: USE_WORKBOOK,
      }),
    );
  }
  if (SPREADSHEET_ERROR.test(text))
    throw unreadable(msg('{text} is a formula’s error.', { text: quote(text) }));
  if (RUNAWAY_QUOTE.test(text)) throw unreadable(msg('A quotation mark is not closed.'));
}

/** Nothing for a cell that is as some language's export would write it. */
export function changedAllergens(
  cell: string | undefined,
  row: Row,
  { glossary, questions }: Reader,
  old?: string[],
): string[] | undefined {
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

/** What a row says of a product, apart from its prices, and of its group. Throws a `Refusal`. */
export function readRow(
  row: Row,
  reader: Reader,
  product?: Details,
): { changes: ProductChanges; groupTranslations: GroupTranslations } {
  const { cells } = row;
  const keepsUnit = row.isUnitAssumed && product && product.unit !== 'each';
  const unit = keepsUnit ? undefined : row.unit;
  if (!cells.name) throw unreadable(msg('This row has no product name.'));
  if (!product && specialWord(cells.name) === 'total') {
    throw unreadable(msg('{name} looks like a sum, not a product.', { name: quote(cells.name) }));
  }

  // A cell that is as an export would write it is not read, so no export can change anything.
  const exported = product ? textCells(product) : {};
  const texts: Cells = {};
  for (const column of Object.keys(cells) as Role[]) {
    const [cell, old] = [cells[column], exported[column]];
    const isText = TRANSLATED.some((each) => column.startsWith(each));
    if (!isText || cell === undefined || (old !== undefined && cell === tidy(old))) continue;
    requireWhole(cell);
    texts[column] = cell;
  }
  const { name, group, description } = texts;
  const { translations, groupTranslations } = secondTexts(texts, reader.glossary);
  const isSoldOut = readSoldOut(cells) ?? product?.soldOut;
  const taxRate = readTaxRate(row, reader);
  const pieceWeight = readPieceWeight(cells.pieceWeight, unit ?? product?.unit ?? 'each');
  const noticeDays = readNoticeDays(cells.noticeDays);
  const allergens = changedAllergens(cells.allergens, row, reader, product?.allergens);

  const changes = parse(productChangesSchema, {
    ...(taxRate && { taxRate }),
    ...(pieceWeight !== undefined && { pieceWeight }),
    ...(noticeDays !== undefined && { noticeDays }),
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
