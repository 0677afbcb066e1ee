import type { Currency } from '../../core/money.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { hasPileOfMarks } from '../../core/text.ts';
import { isTrace } from '../allergens.ts';
import { inShownOrder, isSoldOutEverywhere, type Catalogue } from '../catalogue.ts';
import { decimalMarkOf, priceText } from '../read-price.ts';
import type { Column } from './headings.ts';
import { MAX_CELL_LENGTH } from './limits.ts';
import type { Details } from './preview.ts';

/** One product's row. A column that the file lacks has no cell. */
export type Cells = Partial<Record<Column, string>>;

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

type Exported = Exclude<keyof Details, 'priceCents'> | 'price';

export function cellsOf(product: Details, currency: Currency): Record<Exported, string> {
  // "May contain" would be read as covering whatever followed it.
  const allergens = product.allergens.toSorted((a, b) => Number(isTrace(a)) - Number(isTrace(b)));
  return {
    name: product.name,
    group: product.group,
    price: priceText(product.priceCents, currency),
    unit: product.unit,
    description: product.description,
    allergens: allergens.join(', '),
    soldOut: product.soldOut ? 'yes' : 'no',
  };
}

/** The headings, then each product in the order in which it is shown. */
export function* exportRows(catalogue: Catalogue, shopIds: Set<string>): Steps<string[][]> {
  const { currency } = catalogue;
  const columns: [Exported | 'id', string][] = [
    ['name', 'Name'],
    ['group', 'Group'],
    ['price', `Price (${currency.code})`],
    ['unit', 'Unit'],
    ['description', 'Description'],
    ['allergens', 'Allergens'],
    ['soldOut', 'Sold out'],
    ['id', 'Product ID'],
  ];
  const rows = yield* mapInSteps(inShownOrder(catalogue), (product) => {
    const soldOut = isSoldOutEverywhere(product, shopIds);
    const cells = { ...cellsOf({ ...product, soldOut }, currency), id: product.id };
    return columns.map(([column]) => cells[column]);
  });
  return [columns.map(([, title]) => title), ...rows];
}

/** Where the comma is the decimal mark, spreadsheets split cells at semicolons. */
export const delimiterFor = (currency: Currency): ',' | ';' =>
  decimalMarkOf(currency) === ',' ? ';' : ',';
