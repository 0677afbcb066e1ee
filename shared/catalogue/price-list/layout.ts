// Where a sheet's headings are, and what each column holds.
import { learnSigns } from '../../core/currency-signs.ts';
import { msg, verbatim, type Message, type Translate } from '../../core/message.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { tidy } from './cells.ts';
import type { Glossary } from './glossary.ts';
import { guessRoles, isPrice, type Column, type GuessedColumn } from './guess-roles.ts';
import { isSizeHeading, readHeading } from './headings.ts';
import { HEADING_ROWS, MAX_COLUMNS } from './limits.ts';
import type { ImportOptions, Workbook } from './preview.ts';
import { holdsPrices, placeOf, rolesFor } from './roles.ts';
import type { Corrections, NamedShop, Role } from './roles.ts';
import { quote, unreadable, wordKey } from './words.ts';

const CELLS_TO_GUESS_FROM = 20;

export interface Sheet {
  records: string[][];
  workbook?: Workbook;
}

export interface Layout {
  /** As a spreadsheet counts, or 0 for none. */
  headingRow: number;
  columns: GuessedColumn[];
  /** The same for every file with these headings. */
  key: string;
  /** Those that were remembered, and those that came with the file. */
  corrections: Corrections;
  isRemembered: boolean;
  /** Why no row can be read, until a person corrects the columns. */
  problem?: Message;
}

export interface Surroundings {
  t: Translate;
  glossary: Glossary;
  shops: NamedShop[];
  recall: (key: string) => Corrections | undefined;
}

const titlesIn = (record: string[] = []): Steps<string[]> =>
  mapInSteps(record.slice(0, MAX_COLUMNS), tidy);

/** The row that names the most columns, and how many that is. */
export function* findHeadings(
  records: string[][],
  glossary: Glossary,
): Steps<{ index: number; known: number }> {
  yield* learnSigns();
  const counts = [];
  for (const record of records.slice(0, HEADING_ROWS)) {
    const titles = yield* titlesIn(record);
    const roles = yield* mapInSteps(titles, (title) => readHeading(title, glossary)?.role ?? []);
    const sizes = (yield* mapInSteps(titles, isSizeHeading)).filter(Boolean);
    const known = new Set([...roles.flat(), ...(sizes.length > 1 ? ['size'] : [])]).size;
    // One known word alone may be a title, and beside a price a product.
    const isDoubtful = titles.filter(Boolean).length === 1 || titles.some(isPrice);
    counts.push(known === 1 && isDoubtful ? 0 : known);
  }
  const known = Math.max(0, ...counts);
  return { index: counts.indexOf(known), known };
}

const keyOf = (titles: string[]): string => titles.map(wordKey).join().replace(/,+$/, '');

/** All that tells two lists with no headings apart. No heading's key has a sign in it. */
function kindOf({ cells }: Column): string {
  const prices = cells.filter(isPrice);
  if (prices.length <= cells.length / 2) return '#words';
  return prices.some((cell) => /\D/.test(cell)) ? '#prices' : '#numbers';
}

function* guessHeadingRow(records: string[][], { glossary, recall }: Surroundings): Steps<number> {
  const top = [];
  for (const record of records.slice(0, HEADING_ROWS)) {
    top.push(yield* titlesIn(record));
    const key = keyOf(top.at(-1) ?? []);
    if (key && recall(key)) return top.length;
  }
  const { index, known } = yield* findHeadings(records, glossary);
  if (known > 0) return index + 1;
  // With no word that we know, they are the last wide row above the first price.
  const firstPriced = top.findIndex((row) => row.filter(Boolean).length > 1 && row.some(isPrice));
  const above = firstPriced === -1 ? top.slice(0, 1) : top.slice(0, firstPriced);
  return above.findLastIndex((row) => row.filter(Boolean).length > 1) + 1;
}

function* columnsOf(records: string[][], headingRow: number): Steps<Column[]> {
  const titles = yield* titlesIn(records[headingRow - 1]);
  const found = titles.map(() => new Set<string>());
  for (const record of records.slice(headingRow)) {
    // A cell past the last heading is a fault of its row, and no column.
    const width = headingRow > 0 ? titles.length : MAX_COLUMNS;
    for (const [place, cell] of record.slice(0, width).entries()) {
      const cells = (found[place] ??= new Set());
      if (cells.size < CELLS_TO_GUESS_FROM && cell.trim()) yield void cells.add(tidy(cell));
    }
    yield;
  }
  return found.map((cells, place) => ({ title: titles[place] ?? '', cells: [...cells] }));
}

const listOf = (titles: string[]): Message => {
  const [first = verbatim(''), ...others] = titles.filter(Boolean).slice(0, 10).map(quote);
  return others.reduce((list, next) => msg('{list}, {next}', { list, next }), first);
};

function problemWith(columns: Layout['columns'], headingRow: number): Message | undefined {
  const roles = columns.map(({ role }) => role);
  const [hasNames, hasPrices] = [roles.includes('name'), roles.some(holdsPrices)];
  if (headingRow === 0 && !(hasNames && hasPrices)) {
    return msg(
      'The list has no row of headings, such as Name and Price. Say which column holds the names, and which the prices.',
    );
  }
  const headings = listOf(columns.map(({ title }) => title));
  if (!hasPrices) {
    return msg(
      'There is no price column. The headings are {headings}. Say which one holds what customers pay.',
      { headings },
    );
  }
  if (!hasNames) {
    return msg(
      'There is no name column. The headings are {headings}. Say which one holds the products.',
      { headings },
    );
  }
  if (columns.every(({ role, cells }) => role === 'ignore' || cells.length === 0))
    return msg('There are no products under the headings.');
  const nameOf = (place: number): Message => quote(columns[place]?.title || String(place + 1));
  for (const [place, role] of roles.entries()) {
    const first = roles.findIndex((other) => placeOf(other) === placeOf(role));
    if (!placeOf(role) || first === place) continue;
    return msg('The columns {one} and {another} mean the same thing. Ignore or change one.', {
      one: nameOf(first),
      another: nameOf(place),
    });
  }
  if (roles.includes('traces') && !roles.includes('allergens')) {
    return msg('The column {column} can be read only beside a column of allergens.', {
      column: nameOf(roles.indexOf('traces')),
    });
  }
  return undefined;
}

/** A person's word counts first, then what they said of an earlier file, then our guess. */
export function* settleLayout(
  { records }: Sheet,
  { headingRow: givenRow, columns: written = '' }: Pick<ImportOptions, 'headingRow' | 'columns'>,
  surroundings: Surroundings,
): Steps<Layout> {
  const { t, glossary, shops, recall } = surroundings;
  const given: Corrections = Object.fromEntries(
    Array.from(written.matchAll(/(\d+):([^,]+)/g), ([, number = '', role = '']) => [number, role]),
  );
  const headingRow = givenRow ?? (yield* guessHeadingRow(records, surroundings));
  const found = yield* columnsOf(records, headingRow);
  const key =
    headingRow === 0
      ? (yield* mapInSteps(found, kindOf)).join()
      : keyOf(found.map(({ title }) => title));
  const remembered = recall(key);

  const known = rolesFor(
    t,
    glossary.languages.map(({ language }) => language),
    shops,
  );
  const isRole = (role: string): role is Role => known.has(role as Role);
  for (const [number, role] of Object.entries(given)) {
    if (!isRole(role)) throw unreadable(msg('A column cannot hold {role}.', { role: quote(role) }));
    if (!found[Number(number) - 1])
      throw unreadable(msg('The list has no column {number}.', { number }));
  }
  const taken = new Set(Object.values(given).flatMap((role) => placeOf(role) ?? []));
  // A shop may have been removed since.
  const lasting = Object.entries(remembered ?? {}).map(([number, role]) => {
    const holds = isRole(role) && !taken.has(placeOf(role) ?? '');
    return [number, holds ? role : 'ignore'] as const;
  });
  const corrections = { ...Object.fromEntries(lasting), ...given };
  const columns = yield* guessRoles(found, corrections as Record<string, Role>, surroundings);
  const problem = problemWith(columns, headingRow);
  return { headingRow, columns, key, corrections, isRemembered: Boolean(remembered), problem };
}
