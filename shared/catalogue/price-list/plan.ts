import { mapInSteps, type Steps } from '../../core/steps.ts';
import { idsOf, isSoldOutEverywhere } from '../catalogue.ts';
import type { Catalogue, CatalogueProduct } from '../catalogue.ts';
import { changed, newProduct, ownPricesOf, withProducts } from '../edit-catalogue.ts';
import { followRenames } from '../edit-groups.ts';
import { productsOn, type Board } from '../groups.ts';
import { DEFAULT_GROUP } from './limits.ts';
import { createMatcher } from './match.ts';
import { notationOf, type Notation } from './notation.ts';
import { FIELDS, type Details, type ImportOptions, type Preview } from './preview.ts';
import { createQuestions, Unanswered, type Questions } from './questions.ts';
import { isOffSale, readRow, requireCurrency } from './read-row.ts';
import { withGroups } from './sections.ts';
import { withUnit } from './sold-as.ts';
import { withFault, type Row, type Table } from './table.ts';
import { notMetric, unitNamed } from './units.ts';

/** What a list is imported into. */
export interface Business {
  catalogue: Catalogue;
  shopIds: Set<string>;
  /** Only a preview needs them. */
  boards?: Board[];
  newId: () => string;
}

export interface Plan {
  preview: Omit<Preview, 'token'>;
  /** The catalogue that was given, if nothing changes. */
  result: Catalogue;
}

interface Reading {
  /** By id: each product as the list would leave it. */
  listed: Map<string, { row: number; product: CatalogueProduct }>;
  /** The ids of those that it names, even in a row with an error. */
  mentioned: Set<string>;
  errors: Preview['errors'];
}

/** The rows that are products on sale, each with its group and unit, and those that are not. */
function* productRows(
  table: Table,
  catalogue: Catalogue,
  questions: Questions,
): Steps<{ rows: Row[]; offSale: Preview['offSale'] }> {
  const offSale: Preview['offSale'] = [];
  const rows = yield* mapInSteps(yield* withGroups(table.rows, catalogue, questions), (row) => {
    const read = withFault(row, () => {
      if (!isOffSale(row.cells)) return withUnit(row, table, questions);
      offSale.push({ row: row.number, name: row.cells.name ?? '' });
      return row;
    });
    return offSale.at(-1)?.row === row.number ? [] : read;
  });
  return { rows: rows.flat(), offSale };
}

function* readRows(
  { priceHeading, rows }: Table,
  notation: Notation,
  { catalogue, shopIds, newId }: Business,
  questions: Questions,
): Steps<Reading> {
  const reading: Reading = { listed: new Map(), mentioned: new Set(), errors: [] };
  function attempt(row: Row, read: () => void): void {
    const { fault } = withFault(row, read);
    const awaits = fault instanceof Unanswered && { awaitsAnswer: true as const };
    if (fault) reading.errors.push({ row: row.number, message: fault.message, ...awaits });
  }

  attempt({ number: priceHeading.row, cells: {} }, () => {
    requireCurrency(notation.sign, notation.currency);
    const { per = '' } = priceHeading;
    if (unitNamed(per) === 'imperial') throw notMetric(per);
  });
  const isHeadingSound = reading.errors.length === 0;

  const { candidatesFor, productFor } = yield* createMatcher(rows, catalogue.products, questions);
  for (const row of rows) {
    let meant = candidatesFor(row);
    if (isHeadingSound) {
      attempt(row, () => {
        const known = productFor(row);
        meant = known ? [known] : [];
        const changes = readRow(row, notation, questions, known && detailsOf(known, shopIds));
        const blank = { name: '', group: DEFAULT_GROUP, priceCents: 0 };
        const product = changed(known ?? newProduct(newId(), blank), changes);
        reading.listed.set(product.id, { row: row.number, product });
      });
    }
    for (const { id } of meant) reading.mentioned.add(id);
    yield;
  }
  return reading;
}

/** Sold out is as the catalogue page shows it, and an export writes it. */
function detailsOf(product: CatalogueProduct, shopIds: Set<string>): Details {
  const { name, group, description, allergens, unit, priceCents } = product;
  const soldOut = isSoldOutEverywhere(product, shopIds);
  return { name, group, description, allergens, unit, priceCents, soldOut };
}

/** Read off the result, so that a preview cannot say one thing and an import do another. */
function* differences(
  { catalogue, shopIds }: Business,
  result: Catalogue,
  { listed }: Reading,
): Steps<Pick<Preview, 'added' | 'changed'>> {
  const byId = ({ products }: Catalogue): Map<string, CatalogueProduct> =>
    new Map(products.map((product) => [product.id, product]));
  const [olds, news] = [byId(catalogue), byId(result)];
  const found: Pick<Preview, 'added' | 'changed'> = { added: [], changed: [] };
  for (const [id, { row, product }] of listed) {
    const [old, after] = [olds.get(id), detailsOf(news.get(id) ?? product, shopIds)];
    if (old) {
      const before = detailsOf(old, shopIds);
      const fields = FIELDS.filter(
        (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]),
      );
      const ownPrices = ownPricesOf(old).length;
      if (fields.length > 0) found.changed.push({ row, id, fields, before, after, ownPrices });
    } else found.added.push({ ...after, row });
    yield;
  }
  return found;
}

function* boardLosses(
  { catalogue, boards = [] }: Business,
  result: Catalogue,
): Steps<Preview['boards']> {
  const losses = yield* mapInSteps(boards, (board) => {
    const kept = new Set(idsOf(productsOn(result, board)));
    const lost = productsOn(catalogue, board).filter(({ id }) => !kept.has(id)).length;
    return { title: board.title, feed: board.feed, lost, left: kept.size };
  });
  return losses.filter(({ lost }) => lost > 0);
}

/** What a list would do to a catalogue. */
export function* planImport(business: Business, table: Table, options: ImportOptions): Steps<Plan> {
  const old = business.catalogue;
  const questions = createQuestions(options.answers);
  const { rows, offSale } = yield* productRows(table, old, questions);
  const notation = yield* notationOf(table, old, options);
  const { currency, namesCurrency } = notation;
  const reading = yield* readRows({ ...table, rows }, notation, business, questions);
  const { listed, mentioned, errors } = reading;

  const missing = old.products.filter(({ id }) => !mentioned.has(id));
  // A row that cannot be read may be one of the products that seem to be missing.
  const removesMissing = options.missing === 'remove' && errors.length === 0 && missing.length > 0;
  const kept = old.products.filter(({ id }) => !removesMissing || mentioned.has(id));
  const products = [
    ...kept.map((product) => listed.get(product.id)?.product ?? product),
    ...[...listed.values()].flatMap(({ product }) => (mentioned.has(product.id) ? [] : product)),
  ];
  const result = withProducts({ ...(yield* followRenames(old, products)), currency }, products);

  const changes = yield* differences(business, result, reading);
  const touched = changes.added.length + changes.changed.length;
  return {
    result: touched > 0 || removesMissing ? result : old,
    preview: {
      currency,
      isFirstImport: old.products.length === 0,
      namesCurrency,
      ...changes,
      unchanged: listed.size - touched,
      missing: missing.map(({ id, name }) => ({ id, name })),
      boards: yield* boardLosses(business, result),
      errors,
      questions: questions.asked(),
      offSale,
      ignoredColumns: table.ignoredColumns,
      removesMissing,
    },
  };
}
