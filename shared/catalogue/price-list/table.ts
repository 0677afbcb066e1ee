// From a sheet's cells to its rows of products, whatever stands around them.
import { msg, verbatim, type Message } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { MAX_DESCRIPTION_LENGTH, MAX_PRODUCTS } from '../limits.ts';
import type { Unit } from '../product.ts';
import { isOversized, tidy, type Cells } from './cells.ts';
import type { Glossary } from './glossary.ts';
import { readHeading, readSizeHeading } from './headings.ts';
import type { Layout, Sheet } from './layout.ts';
import { MAX_CELL_LENGTH, MAX_COLUMNS } from './limits.ts';
import { holdsPrices, isPricePer, PRICES_PER, type Role } from './roles.ts';
import { unitIn, unitNamed } from './units.ts';
import { keyOf, shortened, unreadable } from './words.ts';

/** The cells that give one size its price. */
export type SizeCells = Pick<Cells, 'price' | 'salePrice' | 'wasPrice'> & {
  name: string;
  soldOut?: boolean;
};

export interface Row {
  /** As a spreadsheet counts. */
  number: number;
  cells: Cells;
  /** The unit of the column that its price is in. */
  per?: string;
  /** What other columns ask for it, which must come to the same. */
  otherPrices?: { price: string; per?: string }[];
  sizes?: SizeCells[];
  /** It has a product's details, and other rows have its variations. */
  isParent?: boolean;
  /** Why it is left out, where that is known before it is matched to a product. */
  fault?: Refusal;
  unit?: Unit;
  /** The list says only that it is weighed, so a product that is weighed already keeps its unit. */
  isUnitAssumed?: boolean;
  /** As it was written, if a pack such as `(dozen)` has been added to the name. */
  nameWithoutPack?: string;
}

export interface Table {
  /** What the headings say of every price. */
  priceHeading: { row: number; sign?: string };
  rows: Row[];
  ignoredColumns: Message[];
  /** An unknown heading over cells such as `kg`. They are the rows' unit cells, if it is agreed. */
  possibleUnitColumn?: Message;
  /** A line above the headings that names a unit, such as `All prices per kg`. */
  unitNote?: string;
  /** Its formulas' results have more decimals than its owner sees. */
  isWorkbook?: boolean;
}

export interface Tools {
  glossary: Glossary;
  withoutMarkup: (html: string) => string;
}

interface UsedColumn {
  role: Role;
  place: number;
  per?: string;
  sign?: string;
  sizeName?: string;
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

function usedColumn(role: Role, title: string, place: number, glossary: Glossary): UsedColumn {
  if (role === 'size') {
    const { name, sign } = readSizeHeading(title);
    return { role, place, sign, sizeName: name || title || String(place + 1) };
  }
  if (!holdsPrices(role)) return { role, place };
  const { sign, per, role: named } = readHeading(title, glossary) ?? {};
  if (isPricePer(role)) return { role, place, sign, per: PRICES_PER[role] };
  // A person who calls `Price/kg` a plain price has taken its unit off.
  return { role, place, sign, per: named === role ? per : undefined };
}

/** With cells past the last heading, the others may be in the wrong columns. */
function overflows(record: string[], width: number, pricePlace: number): boolean {
  if (record.length <= width) return false;
  const [whole = '', fraction = ''] = record.slice(pricePlace, pricePlace + 2).map(tidy);
  const isSplitPrice = /^\D*\d[\d.]*$/.test(whole) && /^\d/.test(fraction);
  return isSplitPrice || record.some((cell, place) => place >= width && cell && cell.trim());
}

/** `Hot` for `Drinks > Hot, Sale`, which is two paths. */
const lastCategory = (cell: string): string | undefined =>
  cell
    .split(' > ')
    .at(-1)
    ?.split(/(?<!\\), /)[0]
    ?.replaceAll('\\,', ',');

const NO_PRICE = /^(?:[-–—/]|n\/?a)?$/i;

function rowOf(record: string[], number: number, used: UsedColumn[], tools: Tools): Row {
  const { inEnglish } = tools.glossary;
  const cells: Cells = {};
  const prices: NonNullable<Row['otherPrices']> = [];
  const sizes: SizeCells[] = [];
  for (const { role, place, per, sizeName } of used) {
    const written = record[place];
    if (written === undefined) continue;
    const cell = tidy(written);
    if (role === 'webDescription') {
      const words = tools.withoutMarkup(written.slice(0, MAX_CELL_LENGTH)).replace(/\\n|\s+/g, ' ');
      cells.description = shortened(tidy(words), MAX_DESCRIPTION_LENGTH - 1);
    } else if (role === 'webGroup') cells.group = lastCategory(cell);
    else if (role === 'variation' || role === 'setName')
      cells[role] = [cells[role], cell].filter(Boolean).join(' / ');
    else if (!holdsPrices(role)) cells[role] = cell;
    else if (NO_PRICE.test(cell)) continue;
    else if (sizeName) sizes.push({ name: sizeName, price: cell });
    else prices.push({ price: cell, per });
  }

  if (cells.unit && !unitNamed(cells.unit)) cells.unit = inEnglish('unit', cells.unit);
  if (cells.unit && cells.amount && cells.amount !== '1')
    cells.unit = `${cells.amount} ${cells.unit}`;
  cells.soldOut &&= inEnglish('answer', cells.soldOut);
  if (cells.traces) {
    const traces = cells.traces.replace(/^may contain:? /i, '').replace(/[;|\n]/g, ',');
    cells.allergens = `${cells.allergens ?? ''}\nMay contain ${traces}`;
  }
  const [first, ...otherPrices] = prices;
  cells.price = (first ?? sizes[0])?.price;
  return {
    number,
    cells,
    per: first?.per,
    ...(otherPrices.length > 0 && { otherPrices }),
    ...(sizes.length > 0 && { sizes }),
  };
}

function requireSound(record: string[], used: UsedColumn[], width: number): void {
  if (overflows(record, width, used.find(({ role }) => holdsPrices(role))?.place ?? 0)) {
    throw unreadable(
      msg('This row has more cells than headings. Put quotes around text with a comma.'),
    );
  }
  if (used.some(({ role, place }) => role !== 'webDescription' && isOversized(record[place] ?? '')))
    throw unreadable(msg('A cell is far too long, or has dozens of accents on one letter.'));
}

function* requireRoom(rows: Row[]): Steps<void> {
  const keys = yield* mapInSteps(rows, ({ number, cells }) =>
    cells.variation ? keyOf(cells.name) : number,
  );
  const count = new Set(keys.filter(Boolean)).size;
  if (count <= MAX_PRODUCTS) return;
  throw unreadable(
    msg('The list has {count} products. The most is {limit}.', { count, limit: MAX_PRODUCTS }),
  );
}

const MAX_UNIT_LENGTH = 20;

const isMeasure = (cell = ''): boolean =>
  cell !== '' && cell.length <= MAX_UNIT_LENGTH && (unitNamed(cell) ?? 'each') !== 'each';

/** For a layout with no `problem`. */
export function* readTable(sheet: Sheet, layout: Layout, tools: Tools): Steps<Table> {
  const [{ records }, { headingRow, columns }] = [sheet, layout];
  const used = (yield* mapInSteps(columns, ({ role, title }, place) =>
    role === 'ignore' ? [] : usedColumn(role, title, place, tools.glossary),
  )).flat();
  const places = used.map(({ place }) => place);

  // A row with nothing but a running number, or a note in an ignored column, is not a product.
  const filled = yield* mapInSteps(records, (record, place) => {
    const isFilled = (record.length === 1 ? [0] : places).some((each) => record[each]?.trim());
    return place >= headingRow && isFilled ? { number: place + 1, record } : [];
  });
  const body = filled.flat();

  const others = yield* mapInSteps(columns, ({ role, title, cells, isCorrected }, place) => {
    if (role !== 'ignore' || !(title || cells.length > 0)) return [];
    const isOpen = !isCorrected && !used.some((each) => each.role === 'unit');
    const hasUnits = isOpen && cells.some(isMeasure) && !/weight unit/i.test(title);
    if (hasUnits) used.push({ role: 'unit', place });
    const numbered = msg('Column {number}', { number: place + 1 });
    return { title: title ? verbatim(shortened(title)) : numbered, hasUnits };
  });
  const ignoredColumns = others.flat().flatMap(({ title, hasUnits }) => (hasUnits ? [] : title));
  const width = records[headingRow - 1]?.length ?? Infinity;
  if (records[headingRow - 1]?.[MAX_COLUMNS])
    ignoredColumns.push(msg('All after column {number}', { number: MAX_COLUMNS }));

  const rows = yield* mapInSteps(body, ({ number, record }) =>
    withFault(rowOf(record, number, used, tools), () => requireSound(record, used, width)),
  );
  yield* requireRoom(rows);
  const notes = yield* mapInSteps(
    records.slice(0, Math.max(0, headingRow - 1)).flatMap((record) => record.slice(0, MAX_COLUMNS)),
    (cell) => (unitIn(tidy(cell)) ? tidy(cell) : undefined),
  );
  return {
    priceHeading: {
      row: headingRow || 1,
      sign: used.find(({ sign }) => sign)?.sign,
    },
    rows,
    ignoredColumns,
    possibleUnitColumn: others.flat().find(({ hasUnits }) => hasUnits)?.title,
    unitNote: notes.find(Boolean),
    isWorkbook: Boolean(sheet.workbook),
  };
}
