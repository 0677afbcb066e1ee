// From a sheet's cells to its rows of products, whatever stands around them.
import { learnSigns } from '../../core/currency-signs.ts';
import { msg, verbatim, type Message } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { MAX_PRODUCTS } from '../limits.ts';
import type { Unit } from '../product.ts';
import { isOversized, tidy, type Cells } from './cells.ts';
import type { Glossary } from './glossary.ts';
import {
  MAX_HEADING_LENGTH,
  readHeading,
  sideColumnNamed,
  type Column,
  type Heading,
} from './headings.ts';
import { HEADING_ROWS, MAX_COLUMNS, SAVE_AS_CSV } from './limits.ts';
import { unitIn, unitNamed } from './units.ts';
import { quote, unreadable } from './words.ts';

export interface Row {
  /** As a spreadsheet counts. */
  number: number;
  cells: Cells;
  /** Why it is left out, where that is known before it is matched to a product. */
  fault?: Refusal;
  unit?: Unit;
  /** As it was written, if a pack such as `(dozen)` has been added to the name. */
  nameWithoutPack?: string;
}

export interface Table {
  priceHeading: Heading & { row: number };
  rows: Row[];
  ignoredColumns: Message[];
  /** An unknown heading over cells such as `kg`. They are the rows' unit cells, if it is agreed. */
  possibleUnitColumn?: Message;
  /** A line above the headings that names a unit, such as `All prices per kg`. */
  unitNote?: string;
}

/** The row as `read` leaves it, or with the `Refusal` that was thrown. */
export function withFault(row: Row, read: () => Row | void): Row {
  try {
    return row.fault ? row : (read() ?? row);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    return { ...row, fault };
  }
}

const titlesIn = (record: string[]): Steps<string[]> =>
  mapInSteps(record.slice(0, MAX_COLUMNS), tidy);

/** The row that names the most columns, and how many that is. */
export function* findHeadings(
  records: string[][],
  glossary: Glossary,
): Steps<{ index: number; known: number }> {
  yield* learnSigns();
  const counts = [];
  for (const record of records.slice(0, HEADING_ROWS)) {
    const headings = yield* mapInSteps(yield* titlesIn(record), (title) =>
      readHeading(title, glossary),
    );
    counts.push(new Set(headings.flatMap((each) => each?.column ?? [])).size);
  }
  const known = Math.max(0, ...counts);
  return { index: counts.indexOf(known), known };
}

const listOf = (titles: string[]): Message => {
  const [first = verbatim(''), ...others] = titles.filter(Boolean).slice(0, 10).map(quote);
  return others.reduce((list, next) => msg('{list}, {next}', { list, next }), first);
};

function placeColumns(titles: string[], glossary: Glossary): Map<Column, number> {
  const places = new Map<Column, number>();
  const headings = titles.map((title) => readHeading(title, glossary));
  const hasRegularPrice = headings.some((heading) => heading?.kind === 'regular');
  for (const [place, heading] of headings.entries()) {
    if (!heading || (hasRegularPrice && heading.kind === 'sale')) continue;
    const earlier = places.get(heading.column);
    if (earlier !== undefined) {
      const both = { one: quote(titles[earlier] ?? ''), another: quote(titles[place] ?? '') };
      throw unreadable(
        heading.column === 'price'
          ? msg(
              'The columns {one} and {another} both hold prices, and a product has one. Put them in one column, with a Unit column if they differ.',
              both,
            )
          : msg('The columns {one} and {another} mean the same thing. Remove or rename one.', both),
      );
    }
    places.set(heading.column, place);
  }

  for (const title of titles) {
    const side = sideColumnNamed(title);
    if (side === 'traces') {
      throw unreadable(
        msg(
          'The column {column} cannot be read. Write its entries under Allergens, as in “may contain nuts”.',
          { column: quote(title) },
        ),
      );
    }
    if (side === 'amount' && places.has('unit')) {
      throw unreadable(
        msg(
          'With the column {column}, a price may be for that amount or for one unit. Write the amount with its unit, as in “500 g”, or remove the column.',
          { column: quote(title) },
        ),
      );
    }
  }

  // Tills and invoices call a product's name its description.
  const description = places.get('description');
  if (!places.has('name') && description !== undefined) {
    places.set('name', description).delete('description');
  }

  const found = { headings: listOf(titles) };
  if (!places.has('name')) {
    throw unreadable(
      msg(
        'There is no name column. The headings are {headings}. Call the one with the products “Name”.',
        found,
      ),
    );
  }
  if (!places.has('price')) {
    throw unreadable(
      msg(
        'There is no price column. The headings are {headings}. Call the one that customers pay, with tax, “Price”.',
        found,
      ),
    );
  }
  return places;
}

/** With cells past the last heading, the others may be in the wrong columns. */
function overflows(record: string[], width: number, pricePlace: number): boolean {
  if (record.length <= width) return false;
  const [whole = '', fraction = ''] = record.slice(pricePlace, pricePlace + 2).map(tidy);
  const isSplitPrice = /^\D*\d[\d.]*$/.test(whole) && /^\d/.test(fraction);
  return isSplitPrice || record.some((cell, place) => place >= width && cell && cell.trim());
}

function rowOf(
  record: string[],
  number: number,
  places: Map<Column, number>,
  width: number,
  { inEnglish }: Glossary,
): Row {
  const written = [...places].flatMap(([column, place]) => {
    const cell = record[place];
    return cell === undefined ? [] : { column, cell };
  });
  const cells: Cells = Object.fromEntries(written.map(({ column, cell }) => [column, tidy(cell)]));
  if (cells.unit && !unitNamed(cells.unit)) cells.unit = inEnglish('unit', cells.unit);
  cells.soldOut &&= inEnglish('answer', cells.soldOut);
  return withFault({ number, cells }, () => {
    if (overflows(record, width, places.get('price') ?? 0)) {
      throw unreadable(
        msg('This row has more cells than headings. Put quotes around text with a comma.'),
      );
    }
    if (written.some(({ cell }) => isOversized(cell))) {
      throw unreadable(msg('A cell is far too long, or has dozens of accents on one letter.'));
    }
  });
}

function headingsNeeded(records: string[][]): Refusal {
  const first = records.slice(0, HEADING_ROWS).find((record) => record.length > 1);
  const advice = first
    ? msg('It starts with {cells}. A product has one price, so each size needs its own row.', {
        cells: listOf(first.slice(0, MAX_COLUMNS).map(tidy)),
      })
    : SAVE_AS_CSV;
  return unreadable(
    msg('The list needs a row of headings, such as Name and Price. {advice}', { advice }),
  );
}

const MAX_UNIT_LENGTH = 20;

const isMeasure = (cell = ''): boolean =>
  cell !== '' && cell.length <= MAX_UNIT_LENGTH && (unitNamed(cell) ?? 'each') !== 'each';

export function* readTable(records: string[][], glossary: Glossary): Steps<Table> {
  const { index, known } = yield* findHeadings(records, glossary);
  if (known === 0) throw headingsNeeded(records);
  const headings = records[index] ?? [];
  const titles = yield* titlesIn(headings);
  const places = placeColumns(titles, glossary);
  const used = [...places.values()];

  // A row with nothing but a running number, or a note in an ignored column, is not a product.
  const filled = yield* mapInSteps(records, (record, place) => {
    const isFilled = (record.length === 1 ? [0] : used).some((each) => record[each]?.trim());
    return place > index && isFilled ? { number: place + 1, record } : [];
  });
  const body = filled.flat();
  if (body.length === 0) throw unreadable(msg('There are no products under the headings.'));
  if (body.length > MAX_PRODUCTS) {
    throw unreadable(
      msg('The list has {count} products. The most is {limit}.', {
        count: body.length,
        limit: MAX_PRODUCTS,
      }),
    );
  }

  const others = yield* mapInSteps(titles, (title, place) => {
    if (used.includes(place) || !(title || body.some(({ record }) => record[place]))) return [];
    const hasUnits = !places.has('unit') && body.some(({ record }) => isMeasure(record[place]));
    if (hasUnits) places.set('unit', place);
    const numbered = msg('Column {number}', { number: place + 1 });
    return { title: title ? verbatim(title.slice(0, MAX_HEADING_LENGTH)) : numbered, hasUnits };
  });

  const notes = yield* mapInSteps(
    records.slice(0, index).flatMap((record) => record.slice(0, MAX_COLUMNS)),
    (cell) => (unitIn(tidy(cell)) ? tidy(cell) : undefined),
  );
  const priceTitle = titles[places.get('price') ?? 0] ?? '';
  return {
    priceHeading: { column: 'price', ...readHeading(priceTitle, glossary), row: index + 1 },
    rows: yield* mapInSteps(body, ({ number, record }) =>
      rowOf(record, number, places, headings.length, glossary),
    ),
    ignoredColumns: others.flat().flatMap(({ title, hasUnits }) => (hasUnits ? [] : title)),
    possibleUnitColumn: others.flat().find(({ hasUnits }) => hasUnits)?.title,
    unitNote: notes.find(Boolean),
  };
}
