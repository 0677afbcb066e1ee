// From a sheet's cells to its rows of products, whatever stands around them.
import { MAX_PRODUCTS } from '../limits.ts';
import { tidy, type Cells } from './cells.ts';
import { readHeading, type Column, type Heading } from './headings.ts';
import { HEADING_ROWS, MAX_COLUMNS, SAVE_AS_CSV } from './limits.ts';
import { quote, unreadable } from './words.ts';

export interface Row {
  /** As a spreadsheet counts. */
  number: number;
  cells: Cells;
  /** It has cells past the last heading, so the others may be in the wrong columns. */
  overflows: boolean;
}

export interface Table {
  priceHeading: Heading & { row: number };
  rows: Row[];
  ignoredColumns: string[];
}

const headingsIn = (record: string[]): (Heading | undefined)[] =>
  record.slice(0, MAX_COLUMNS).map((cell) => readHeading(tidy(cell)));

/** The row that names the most columns, and how many that is. */
export function findHeadings(records: string[][]): { index: number; known: number } {
  const counts = records
    .slice(0, HEADING_ROWS)
    .map((record) => new Set(headingsIn(record).flatMap((each) => each?.column ?? [])).size);
  const known = Math.max(0, ...counts);
  return { index: counts.indexOf(known), known };
}

function placeColumns(titles: string[]): Map<Column, number> {
  const places = new Map<Column, number>();
  for (const [place, heading] of headingsIn(titles).entries()) {
    if (!heading) continue;
    const earlier = places.get(heading.column);
    if (earlier !== undefined) {
      const both = [earlier, place].map((each) => quote(titles[each] ?? '')).join(' and ');
      throw unreadable(`The columns ${both} mean the same thing. Remove or rename one.`);
    }
    places.set(heading.column, place);
  }

  // Tills and invoices call a product's name its description.
  const description = places.get('description');
  if (!places.has('name') && description !== undefined) {
    places.set('name', description).delete('description');
  }

  const found = `The headings are ${titles.filter(Boolean).slice(0, 10).map(quote).join(', ')}.`;
  if (!places.has('name')) {
    throw unreadable(`There is no name column. ${found} Call the one with the products “Name”.`);
  }
  if (!places.has('price')) {
    throw unreadable(
      `There is no price column. ${found} Call the one that customers pay, with tax, “Price”.`,
    );
  }
  return places;
}

function overflows(record: string[], width: number, pricePlace: number): boolean {
  if (record.length <= width) return false;
  const [whole = '', fraction = ''] = record.slice(pricePlace);
  const isSplitPrice = /^\D*\d[\d.]*$/.test(whole) && /^\d/.test(fraction);
  return isSplitPrice || record.slice(width).some((cell) => tidy(cell));
}

export function readTable(records: string[][]): Table {
  const { index, known } = findHeadings(records);
  if (known === 0) {
    throw unreadable(`The list needs a row of headings, such as Name and Price. ${SAVE_AS_CSV}`);
  }
  const headings = records[index] ?? [];
  const titles = headings.slice(0, MAX_COLUMNS).map(tidy);
  const places = placeColumns(titles);
  const used = new Set(places.values());
  const pricePlace = places.get('price') ?? 0;

  // A row with nothing but a running number, or a note in an ignored column, is not a product.
  const isFilled = (record: string[]): boolean =>
    (record.length === 1 ? [0] : [...used]).some((place) => tidy(record[place] ?? ''));
  const body = records
    .map((record, place) => ({ number: place + 1, record }))
    .slice(index + 1)
    .filter(({ record }) => isFilled(record));
  if (body.length === 0) throw unreadable('There are no products under the headings.');
  if (body.length > MAX_PRODUCTS) {
    throw unreadable(`The list has ${body.length} products. The most is ${MAX_PRODUCTS}.`);
  }

  return {
    priceHeading: { column: 'price', ...readHeading(titles[pricePlace] ?? ''), row: index + 1 },
    rows: body.map(({ number, record }) => ({
      number,
      cells: Object.fromEntries(
        [...places].flatMap(([column, place]) => {
          const cell = record[place];
          return cell === undefined ? [] : [[column, tidy(cell)]];
        }),
      ),
      overflows: overflows(record, headings.length, pricePlace),
    })),
    ignoredColumns: titles.flatMap((title, place) => {
      const isIgnored = !used.has(place) && (title || body.some(({ record }) => record[place]));
      return isIgnored ? title || `Column ${place + 1}` : [];
    }),
  };
}
