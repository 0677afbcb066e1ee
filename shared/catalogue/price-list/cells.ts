import type { Translate } from '../../core/message.ts';
import type { Currency } from '../../core/money.ts';
import { hasPileOfMarks } from '../../core/text.ts';
import { allergenList } from '../allergen-codes.ts';
import { isTrace } from '../allergens.ts';
import { isSoldOutEverywhere, type Catalogue, type CatalogueProduct } from '../catalogue.ts';
import { decimalMarkOf } from '../read-price.ts';
import { MAX_CELL_LENGTH } from './limits.ts';
import type { Details } from './preview.ts';
import type { Role } from './roles.ts';

/** One product's row. A column that the file lacks has no cell. */
export type Cells = Partial<Record<Role, string>>;

const KEPT_OF_OVERSIZED = 60;

// An export puts an apostrophe before text that a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'(?=[=+\-@＝＋－＠])/;

/** Text that no field would take, and that would be slow to look at more closely. */
export const isOversized = (cell: string): boolean =>
  cell.length > MAX_CELL_LENGTH || hasPileOfMarks(cell);

/** A cell's text, without what differs from one program to the next. */
export function tidy(cell: string): string {
  if (isOversized(cell)) return cell.trim().slice(0, KEPT_OF_OVERSIZED);
  return cell.replace(/\r\n?/g, '\n').trim().replace(FORMULA_GUARD, '').normalize('NFC');
}

/** Sold out is as the catalogue page shows it, and an export writes it. */
export function detailsOf(
  product: CatalogueProduct,
  catalogue: Catalogue,
  shopIds: Set<string>,
): Details {
  const { name, group, description, translations, allergens, unit, priceCents } = product;
  const soldOut = isSoldOutEverywhere(product, shopIds);
  const groupTranslations = catalogue.groupTranslations?.[product.groupId];
  return {
    name,
    group,
    description,
    translations,
    allergens,
    unit,
    priceCents,
    soldOut,
    groupTranslations,
    taxRate: product.taxRate,
    pieceWeight: product.pieceWeight,
    noticeDays: product.noticeDays,
  };
}

// "May contain" would be read as covering whatever followed it.
export const allergensCell = (t: Translate, allergens: string[]): string =>
  allergenList(
    t,
    allergens.toSorted((a, b) => Number(isTrace(a)) - Number(isTrace(b))),
  );

/** The cells that are the same in every reader's language. */
export function textCells({
  name,
  group,
  description,
  translations = {},
  groupTranslations = {},
}: Details): Cells {
  const cells: Cells = { name, group, description };
  for (const [language, texts] of Object.entries(translations)) {
    cells[`name:${language}`] = texts.name;
    cells[`description:${language}`] = texts.description;
  }
  for (const [language, texts] of Object.entries(groupTranslations))
    cells[`group:${language}`] = texts.name;
  return cells;
}

/** Where the comma is the decimal mark, spreadsheets split cells at semicolons. */
export const delimiterFor = (currency: Currency): ',' | ';' =>
  decimalMarkOf(currency) === ',' ? ';' : ',';
