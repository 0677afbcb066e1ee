// Our guess at what each column holds, from its heading and its cells. A person can correct it.
import { comparableName } from '../../core/name.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import { splitPrice } from '../read-price.ts';
import { statusNamed, taxRateNamed } from './cell-words.ts';
import type { Glossary } from './glossary.ts';
import { isSizeHeading, readHeading, type Heading } from './headings.ts';
import { holdsPrices, placeOf, type NamedShop, type Role } from './roles.ts';
import { splitUnit } from './units.ts';
import { vocabulary } from './words.ts';

export interface Column {
  title: string;
  /** The first that are not empty, each once. */
  cells: string[];
}

export interface GuessedColumn extends Column {
  role: Role;
  /** A person gave it its role, which no guess may change. */
  isCorrected: boolean;
}

type Candidate = GuessedColumn & { heading?: Heading };

const codeNamed = vocabulary({ code: 'sku plu code barcode handle token supplier vendor' });
const MONEY_SIGN = /^(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|p|c|kr\.?|Fr\.?)$/u;
const SET_OF_CHOICES = /\[\d+(?:[-–]\d+)?(?: list)?\]/;

export const isPrice = (cell: string): boolean =>
  splitPrice(splitUnit(cell).amount)?.signs.every((sign) => MONEY_SIGN.test(sign)) ?? false;

const isOpen = ({ role, isCorrected }: Candidate): boolean => role === 'ignore' && !isCorrected;
const isEmpty = ({ cells, isCorrected }: Candidate): boolean => !cells[0] && !isCorrected;
const hasPrices = (all: Candidate[]): boolean => all.some(({ role }) => holdsPrices(role));
const isExport = (all: Candidate[]): boolean =>
  all.some(({ heading }) => heading?.role === 'id' && !heading.isStandIn);

/** Some headings mean one thing in one program's export, and something else in the next. */
function fits(
  { role, isStandIn, shop }: Heading,
  cells: string[],
  all: Candidate[],
  glossary: Glossary,
): boolean {
  if (role === 'taxRate') return isExport(all) || cells.some((it) => taxRateNamed(it, glossary));
  if (role === 'choices') return isExport(all) || cells.some((it) => SET_OF_CHOICES.test(it));
  if (!isStandIn || role === 'id') return true;
  if (cells.length === 0) return false;
  // `Type` is a group in the web shops that also name their options.
  if (role === 'group')
    return all.some(({ heading }) => heading?.role === 'setName') && !cells.some(isKindOfListing);
  // What one of a till's shops does not sell, another may.
  const isOneOfMany = shop && all.some(({ heading }) => heading?.shop && heading.shop !== shop);
  if (isOneOfMany && (role === 'published' || role === 'inStock')) return false;
  return role !== 'published' || cells.every((cell) => statusNamed(cell));
}

const isKindOfListing = (cell: string): boolean => /^(?:simple|variable|variation)\b/.test(cell);

const isPath = (cell: string): boolean => cell.includes(' > ');

/** A web shop's type is the owner's own word, and its status also covers what is not sold online. */
function saysMore({ cells }: Candidate, holder: Candidate): boolean {
  if (holder.role === 'published') return cells.some((cell) => /^active$/i.test(cell));
  return holder.role === 'group' && holder.cells.some(isPath);
}

/** Two full columns with one plain meaning both keep it, so that the person is asked. */
function claim(column: Candidate, { role, isStandIn }: Heading, all: Candidate[]): void {
  const holder = all.find((other) => placeOf(role) && placeOf(other.role) === placeOf(role));
  if (holder && (isEmpty(column) || holder.isCorrected)) return;
  if (holder && (isEmpty(holder) || (isStandIn && saysMore(column, holder))))
    holder.role = 'ignore';
  else if (holder && isStandIn) return;
  column.role = role;
}

/** What a role comes to depends on the columns beside it. */
function reconsider(all: Candidate[]): void {
  const has = (wanted: Role): boolean => all.some(({ role }) => role === wanted);
  function change(from: Role, to: Role, isMeant = (_cells: string[]): boolean => true): void {
    for (const column of all)
      if (column.role === from && !column.isCorrected && isMeant(column.cells)) column.role = to;
  }
  // Alone, a sale price is what customers pay.
  if (!hasPrices(all)) change('salePrice', 'price');
  if (!has('unit')) change('amount', 'ignore');
  // Tills and invoices call a product's name its description.
  if (!has('name')) change('description', 'name');
  if (!isExport(all))
    change('description', 'webDescription', (cells) => cells.some((it) => /^<p[ >]/.test(it)));
  if (has('setName') || has('published')) {
    change('description', 'webDescription', (cells) => cells.some((it) => /<\/\w+>/.test(it)));
    change('group', 'webGroup', (cells) => cells.some(isPath));
  }
  if (has('name') || !hasPrices(all)) return;

  const isWords = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !/\d{3}/.test(cell);
  const names = all
    .filter((column) => isOpen(column) && column.title && !codeNamed(column.title))
    .find(({ cells }) => cells.filter(isWords).length > cells.length / 2);
  if (names) names.role = 'name';
}

/** `corrected` has the roles that a person gave, by the column's number. */
export function* guessRoles(
  columns: Column[],
  corrected: Partial<Record<string, Role>>,
  { glossary, shops }: { glossary: Glossary; shops: NamedShop[] },
): Steps<GuessedColumn[]> {
  const all = yield* mapInSteps(columns, (column, place): Candidate => {
    const [role, heading] = [corrected[place + 1], readHeading(column.title, glossary)];
    return { ...column, heading, role: role ?? 'ignore', isCorrected: role !== undefined };
  });
  const sizes = (yield* mapInSteps(all, (column) =>
    isOpen(column) && isSizeHeading(column.title) ? column : [],
  )).flat();
  // One whose cells are no prices is a size too, so that its rows say what is wrong.
  if (sizes.length > 1 && sizes.some(({ cells }) => cells.some(isPrice)))
    for (const column of sizes) column.role = 'size';

  const shopIds = new Map(shops.map(({ id, name }) => [comparableName(name), id]));
  const standInsLast = all.toSorted(
    (one, other) => Number(one.heading?.isStandIn ?? 0) - Number(other.heading?.isStandIn ?? 0),
  );
  yield* mapInSteps(standInsLast.filter(isOpen), (column) => {
    const { heading } = column;
    if (!heading || !fits(heading, column.cells, all, glossary)) return;
    // A till has a price for each shop, and the first is taken for the catalogue's.
    const isOwnPrice = heading.role === 'ignore' || (holdsPrices(heading.role) && hasPrices(all));
    const shopId = shopIds.get(comparableName(heading.shop ?? ''));
    if (!heading.shop || !isOwnPrice) claim(column, heading, all);
    else if (shopId) claim(column, { role: `shop:${shopId}` }, all);
  });
  reconsider(all);
  return all;
}
