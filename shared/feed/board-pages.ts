// Pages follow from the products alone, and from no measurement, so that the server can give a
// board its time and all screens turn together. A page's two columns stand side by side in
// landscape, and one above the other in portrait.
import type { Product } from '../catalogue/product.ts';

/** A group, or as much of it as one column holds. */
export type Section = [Product, ...Product[]];
export type Column = Section[];

// In rows, each of which holds a short name and one line of small print.
const COLUMN_ROWS = 8;
const FEWEST_ROWS = 4;
const HEADING_ROWS = 0.75;
const SECOND_TEXT_ROWS = 0.5;

// Chinese, Japanese and Korean characters are about twice as wide as Latin ones.
const widthOf = (name = ''): number => name.replace(/[\u2e80-\ud7af]/g, '..').length;

/** Shops with different languages share a feed, so there is room for whichever takes the most. */
function rowsOf({ name, allergens, translations }: Product): number {
  const names = Object.values(translations ?? {}).map((texts) => widthOf(texts.name));
  const nameRows = 1 + Math.floor(Math.max(widthOf(name), ...names) / 26) / 2;
  const allergenRows = Math.floor(allergens.join().length / 45) / 3;
  return nameRows + allergenRows + (translations ? SECOND_TEXT_ROWS + allergenRows : 0);
}

function fillColumns(products: Product[], rows: number): Column[] {
  const columns: Column[] = [];
  let column: Column = [];
  let left = 0;
  for (const product of products) {
    const section = column[column.length - 1];
    const runsOn = section?.[0].group === product.group;
    left -= rowsOf(product) + (runsOn ? 0 : HEADING_ROWS);
    if (left < 0) {
      columns.push((column = [[product]]));
      left = rows - rowsOf(product) - HEADING_ROWS;
    } else if (runsOn) section.push(product);
    else column.push([product]);
  }
  return columns;
}

export const countPages = (products: Product[]): number =>
  Math.ceil(fillColumns(products, COLUMN_ROWS).length / 2);

/** Two to a page. Of the ways to fill the fewest pages, the most even that splits fewest groups. */
export function columnsOf(products: Product[]): Column[] {
  const sectionsIn = (columns: Column[]): number =>
    columns.reduce((sum, column) => sum + column.length, 0);
  const most = 2 * countPages(products);
  let best = fillColumns(products, COLUMN_ROWS);
  for (let rows = COLUMN_ROWS; rows >= FEWEST_ROWS; rows -= 0.25) {
    const columns = fillColumns(products, rows);
    const isEvener = columns.length > best.length || sectionsIn(columns) <= sectionsIn(best);
    if (columns.length <= most && isEvener) best = columns;
  }
  return best;
}
