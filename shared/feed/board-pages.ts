// A board's length follows from its products alone, and from no screen's shape, so that the server
// can give it its time and all screens keep in step.
import type { Product } from '../catalogue/product.ts';
import type { BoardStyle } from '../content/menu/styles.ts';
import { lettersOf, sumOf } from './board-measures.ts';

export interface BoardChoice {
  style?: BoardStyle;
  /** It is timed for a wall of this many. */
  screens?: number;
}

// In rows, each of which holds a short name and one line of small print. Stored feeds hold counts
// that were made with these.
const COLUMN_ROWS = 8;
const HEADING_ROWS = 0.75;
const SECOND_TEXT_ROWS = 0.5;
/** For sizes, the list of other choices, or a piece's weight. */
const DETAIL_ROWS = 0.3;

const COMPACT_ROWS = 40;
/** A compact page has room for so many headings besides its rows. */
const COMPACT_HEADINGS = 8;
const COMPACT_ROW_LETTERS = 40;
const PHOTO_ROWS = 11;

const detailRowsOf = ({ optionSetIds, pieceWeight, noticeDays }: Product): number =>
  optionSetIds?.length || pieceWeight || noticeDays ? DETAIL_ROWS : 0;

function rowsOf(product: Product): number {
  const nameRows = 1 + Math.floor(lettersOf(product) / 26) / 2 + detailRowsOf(product);
  const allergenRows = Math.floor(product.allergens.join().length / 45) / 3;
  return nameRows + allergenRows + (product.translations ? SECOND_TEXT_ROWS + allergenRows : 0);
}

const compactRowsOf = (product: Product): number =>
  (lettersOf(product) > COMPACT_ROW_LETTERS ? 2 : 1) +
  (product.translations ? 0.7 : 0) +
  detailRowsOf(product);

function listPages(products: Product[]): number {
  let columns = 0;
  let left = 0;
  products.forEach((product, at) => {
    left -= rowsOf(product) + (products[at - 1]?.group === product.group ? 0 : HEADING_ROWS);
    if (left >= 0) return;
    columns += 1;
    left = COLUMN_ROWS - rowsOf(product) - HEADING_ROWS;
  });
  return columns / 2;
}

/** The pages that one whole screen takes, or that many screens side by side. At least one. */
export function countPages(products: Product[], { style, screens = 1 }: BoardChoice = {}): number {
  const headings = new Set(products.map(({ group }) => group)).size;
  const rows = sumOf(products, compactRowsOf);
  const compact = Math.max(rows, rows + headings - COMPACT_HEADINGS) / COMPACT_ROWS;
  // A wall sets a list compactly when that spares it from paging.
  const isCompact = style === 'compact' || (screens > 1 && compact <= screens);
  let pages = isCompact ? compact : listPages(products);
  if (style === 'photos')
    pages = (products.length + sumOf(products, detailRowsOf) + headings / 3) / PHOTO_ROWS;
  return Math.max(Math.ceil(pages / screens), 1);
}
