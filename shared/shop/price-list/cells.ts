import type { Catalogue } from '../catalogue.ts';
import type { Currency } from '../money.ts';
import type { Product } from '../product.ts';
import { priceText } from '../read-price.ts';
import type { Column } from './headings.ts';

/** One product's row. A column that the file lacks has no cell. */
export type Cells = Partial<Record<Column, string>>;

// An export puts an apostrophe before text that a spreadsheet would run as a formula.
const FORMULA_GUARD = /^'(?=[=+\-@＝＋－＠])/;

/** A cell's text, without what differs from one program to the next. */
export const tidy = (cell: string): string =>
  cell.replace(/\r\n?/g, '\n').trim().replace(FORMULA_GUARD, '').normalize('NFC');

export function cellsOf(product: Product, currency: Currency): Required<Cells> {
  return {
    name: product.name,
    group: product.group,
    price: priceText(product.priceCents, currency),
    unit: product.unit,
    description: product.description,
    allergens: product.allergens.join(', '),
    soldOut: product.soldOut ? 'yes' : 'no',
    currency: currency.code,
    id: product.id,
  };
}

/** The headings, then each product in the order in which it is shown. */
export function exportRows({ currency, groups, products }: Catalogue): string[][] {
  const columns: [Column, string][] = [
    ['name', 'Name'],
    ['group', 'Group'],
    ['price', `Price (${currency.code})`],
    ['unit', 'Unit'],
    ['description', 'Description'],
    ['allergens', 'Allergens'],
    ['soldOut', 'Sold out'],
    ['id', 'Product ID'],
  ];
  const rows = groups
    .flatMap((name) => products.filter(({ group }) => group === name))
    .map((product) => cellsOf(product, currency))
    .map((cells) => columns.map(([column]) => cells[column]));
  return [columns.map(([, title]) => title), ...rows];
}

/** Where the comma is the decimal mark, spreadsheets split cells at semicolons. */
export const delimiterFor = ({ locale }: Currency): ',' | ';' =>
  priceText(1, { code: 'EUR', locale }).includes(',') ? ';' : ',';
