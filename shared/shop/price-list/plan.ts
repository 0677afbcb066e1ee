import { Refusal } from '../../protocol/refusal.ts';
import type { Catalogue, CatalogueProduct } from '../catalogue.ts';
import { changed, newProduct, withProducts } from '../edit-catalogue.ts';
import { createMatcher } from './match.ts';
import { notationOf, type Notation } from './notation.ts';
import { FIELDS, type Details, type ImportOptions, type Preview } from './preview.ts';
import { readRow, requireCurrency } from './read-row.ts';
import { withoutTitles } from './sections.ts';
import type { Table } from './table.ts';
import { readUnit } from './units.ts';
import { unreadable } from './words.ts';

const DEFAULT_GROUP = 'Products';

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

function readRows(table: Table, notation: Notation, old: Catalogue, newId: () => string): Reading {
  const reading: Reading = { listed: new Map(), mentioned: new Set(), errors: [] };
  function attempt(row: number, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      reading.errors.push({ row, message: error.message });
    }
  }

  attempt(table.priceHeading.row, () => {
    requireCurrency(notation.sign, notation.currency);
    if (notation.per) readUnit(notation.per);
  });
  const isHeadingSound = reading.errors.length === 0;

  const rows = withoutTitles(table.rows);
  const match = createMatcher(rows, old.products);
  for (const row of rows) {
    const { product: known, error, candidates = [] } = match(row);
    for (const { id } of known ? [known] : candidates) reading.mentioned.add(id);
    if (!isHeadingSound) continue;
    attempt(row.number, () => {
      if (error) throw unreadable(error);
      const changes = readRow(row, notation, known);
      const blank = { name: '', group: DEFAULT_GROUP, priceCents: 0 };
      const product = changed(known ?? newProduct(newId(), blank), changes);
      reading.listed.set(product.id, { row: row.number, product });
    });
  }
  return reading;
}

function detailsOf(product: CatalogueProduct): Details {
  const { name, group, description, allergens, unit, priceCents, soldOut } = product;
  return { name, group, description, allergens, unit, priceCents, soldOut };
}

/** Read off the result, so that a preview cannot say one thing and an import do another. */
function differences(
  old: Catalogue,
  result: Catalogue,
  { listed }: Reading,
): Pick<Preview, 'added' | 'changed'> {
  const olds = new Map(old.products.map((product) => [product.id, detailsOf(product)]));
  const entries = result.products
    .flatMap((product) => {
      const { id } = product;
      const row = listed.get(id)?.row;
      return row ? { row, id, before: olds.get(id), after: detailsOf(product) } : [];
    })
    .sort((a, b) => a.row - b.row);
  return {
    added: entries.flatMap(({ row, before, after }) => (before ? [] : { ...after, row })),
    changed: entries.flatMap(({ before, after, ...entry }) => {
      if (!before) return [];
      const fields = FIELDS.filter(
        (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]),
      );
      return fields.length > 0 ? { ...entry, fields, before, after } : [];
    }),
  };
}

/** What a list would do to a catalogue. */
export function planImport(
  old: Catalogue,
  table: Table,
  options: ImportOptions,
  newId: () => string,
): Plan {
  const notation = notationOf(table, old, options);
  const { currency, namesCurrency } = notation;
  const reading = readRows(table, notation, old, newId);
  const { listed, mentioned, errors } = reading;

  const missing = old.products.filter(({ id }) => !mentioned.has(id));
  // A row that cannot be read may be one of the products that seem to be missing.
  const removesMissing = options.missing === 'remove' && errors.length === 0 && missing.length > 0;
  const kept = old.products.filter(({ id }) => !removesMissing || mentioned.has(id));
  const result = withProducts({ ...old, currency }, [
    ...kept.map((product) => listed.get(product.id)?.product ?? product),
    ...[...listed.values()].flatMap(({ product }) => (mentioned.has(product.id) ? [] : product)),
  ]);

  const changes = differences(old, result, reading);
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
      errors,
      ignoredColumns: table.ignoredColumns,
      removesMissing,
    },
  };
}
