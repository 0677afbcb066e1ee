import { msg, type Translate } from '../../core/message.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import type { GroupTranslations } from '../catalogue-schemas.ts';
import { idsOf, type Catalogue, type CatalogueProduct } from '../catalogue.ts';
import { newProduct, withProducts } from '../edit-catalogue.ts';
import { followRenames, translateGroup } from '../edit-groups.ts';
import { withSets } from '../edit-option-sets.ts';
import { withOffers } from '../fit-offers.ts';
import { nameKey, type Board } from '../groups.ts';
import { isOffSale } from './cell-words.ts';
import { boardLosses, differences } from './differences.ts';
import type { Glossary } from './glossary.ts';
import { DEFAULT_GROUP, DEFAULT_SET, ID_PREFIX } from './limits.ts';
import { createMatcher } from './match.ts';
import { hasPrices, notationOf } from './notation.ts';
import type { ImportOptions, Preview } from './preview.ts';
import { createQuestions, Unanswered, type Questions } from './questions.ts';
import { requireCurrency } from './read-prices.ts';
import { readProduct, type Workshop } from './read-product.ts';
import type { NamedShop } from './roles.ts';
import { salesIn, withSales, type Sale } from './sales.ts';
import { withGroups } from './sections.ts';
import { withUnit } from './sold-as.ts';
import { withFault, type Row, type Table } from './table.ts';
import { mergeVariations, withNamesCarriedDown } from './variations.ts';
import { quote, unreadable } from './words.ts';

/** What a list is imported into. */
export interface Business {
  catalogue: Catalogue;
  /** The oldest first. */
  shops: (NamedShop & { timeZone: string })[];
  /** Only a preview needs them. */
  boards?: Board[];
  newId: () => string;
}

/** Who imports it: they are answered in their language, and may have written the list in any. */
export interface Importer {
  t: Translate;
  glossary: Glossary;
}

export interface Plan {
  preview: Omit<Preview, 'token' | 'layout'>;
  /** The catalogue that was given, if nothing changes. */
  result: Catalogue;
}

interface Reading {
  /** With the sets that the list's products need. */
  catalogue: Catalogue;
  /** By a product's id. */
  sales: Map<string, Sale>;
  /** By id: each product as the list would leave it. */
  listed: Map<string, { row: number; product: CatalogueProduct }>;
  /** The ids of those that it names, even in a row with an error. */
  mentioned: Set<string>;
  /** By the key of a group's name: the second names that rows give it. */
  groups: Map<string, NonNullable<GroupTranslations>>;
  errors: Preview['errors'];
}

function addGroupNames({ groups }: Reading, group: string, names: GroupTranslations): void {
  if (!names) return;
  const earlier = groups.get(nameKey(group)) ?? {};
  for (const [language, texts] of Object.entries(earlier)) {
    if (texts?.name && names[language] && names[language].name !== texts.name) {
      const values = { group: quote(group), name: quote(texts.name) };
      throw unreadable(
        msg(
          'An earlier row translates the group {group} as {name}. Give it one name in each language.',
          values,
        ),
      );
    }
  }
  groups.set(nameKey(group), { ...earlier, ...names });
}

function usualWeightIn({ products }: Catalogue): 'kg' | 'lb' {
  const weighed = products.filter(({ unit }) => unit !== 'each');
  return weighed.filter(({ unit }) => unit === 'lb').length > weighed.length / 2 ? 'lb' : 'kg';
}

/** The rows that are products on sale, each with its group and unit, and those that are not. */
function* productRows(
  table: Table,
  catalogue: Catalogue,
  questions: Questions,
): Steps<{ rows: Row[]; offSale: Preview['offSale'] }> {
  const offSale: Preview['offSale'] = [];
  const usual = usualWeightIn(catalogue);
  const named = yield* withNamesCarriedDown(table.rows);
  const rows = yield* mapInSteps(yield* withGroups(named, catalogue, questions), (row) => {
    const read = withFault(row, () => {
      if (!isOffSale(row.cells)) return withUnit(row, table, questions, usual);
      offSale.push({ row: row.number, name: row.cells.name ?? '' });
      return row;
    });
    return offSale.at(-1)?.row === row.number ? [] : read;
  });
  return { rows: yield* mergeVariations(rows.flat()), offSale };
}

function* readRows(
  t: Translate,
  { priceHeading, rows }: Table,
  workshop: Workshop,
  catalogue: Catalogue,
): Steps<Reading> {
  const { notation, questions, glossary, newId } = workshop;
  const reading: Reading = {
    catalogue: { ...catalogue, currency: notation.currency },
    sales: new Map(),
    listed: new Map(),
    mentioned: new Set(),
    groups: new Map(),
    errors: [],
  };
  function attempt(row: Row, read: () => void): void {
    const { fault } = withFault(row, read);
    const awaits = fault instanceof Unanswered && { awaitsAnswer: true as const };
    if (fault) reading.errors.push({ row: row.number, message: t(fault.reason), ...awaits });
  }

  attempt({ number: priceHeading.row, cells: {} }, () =>
    requireCurrency(notation.sign, notation.currency),
  );
  const isHeadingSound = reading.errors.length === 0;

  const defaultGroups = glossary.languages.map((inLanguage) => inLanguage(DEFAULT_GROUP));
  const blank = {
    name: '',
    group: catalogue.groups.find((group) => defaultGroups.includes(group)) ?? t(DEFAULT_GROUP),
    priceCents: 0,
  };
  const { candidatesFor, productFor } = yield* createMatcher(
    rows,
    catalogue.products,
    questions,
    defaultGroups,
  );
  for (const row of rows) {
    let meant = candidatesFor(row);
    if (isHeadingSound) {
      attempt(row, () => {
        const known = productFor(row);
        meant = known ? [known] : [];
        const start = {
          catalogue: reading.catalogue,
          product: known ?? newProduct(newId(), blank),
        };
        const { product, ...read } = readProduct(row, { ...start, isNew: !known }, workshop);
        addGroupNames(reading, product.group, read.groupTranslations);
        reading.catalogue = read.catalogue;
        if (read.sale) reading.sales.set(product.id, read.sale);
        reading.listed.set(product.id, { row: row.number, product });
      });
    }
    for (const { id } of meant) reading.mentioned.add(id);
    yield;
  }
  return reading;
}

/** Before the products change, since an offer's price holds its product to its unit. */
function withoutEndedSales({ catalogue, sales, listed }: Reading): Catalogue {
  const units = new Map(catalogue.products.map(({ id, unit }) => [id, unit]));
  const ended = [...salesIn(catalogue)].flatMap(([id, offer]) => {
    const goesOn = sales.get(id)?.terms && listed.get(id)?.product.unit === units.get(id);
    return sales.has(id) && !goesOn ? offer : [];
  });
  return withOffers(catalogue, catalogue.offers?.filter((offer) => !ended.includes(offer)) ?? []);
}

/** Or weekly lists would pile them up. One that a person has made or edited is theirs, and stays. */
function withoutAbandonedSets(old: Catalogue, result: Catalogue): Catalogue {
  const [had, has] = [old, result].map(
    ({ products }) => new Set(products.flatMap(({ optionSetIds = [] }) => optionSetIds)),
  );
  const kept = result.optionSets?.filter(
    ({ id, version }) => !id.startsWith(ID_PREFIX) || version > 1 || has?.has(id) || !had?.has(id),
  );
  return withSets(result, kept ?? []);
}

/** In the language of an earlier list, so that a colleague's import makes no second set. */
function sizeNameIn({ optionSets = [] }: Catalogue, { t, glossary }: Importer): string {
  const names = glossary.languages.map((inLanguage) => inLanguage(DEFAULT_SET));
  return optionSets.find(({ name }) => names.includes(name))?.name ?? t(DEFAULT_SET);
}

/** What a list would do to a catalogue. */
export function* planImport(
  { t, glossary }: Importer,
  { catalogue: old, shops, boards = [], newId }: Business,
  table: Table,
  options: ImportOptions,
): Steps<Plan> {
  const questions = createQuestions(t, options.answers);
  const { rows, offSale } = yield* productRows(table, old, questions);
  const notation = yield* notationOf(table, old, options);
  const { currency, namesCurrency } = notation;
  const workshop = {
    notation,
    questions,
    glossary,
    newId,
    isWorkbook: table.isWorkbook,
    shopIds: new Set(idsOf(shops)),
    timeZone: shops[0]?.timeZone ?? 'UTC',
    sizeName: sizeNameIn(old, { t, glossary }),
  };
  const reading = yield* readRows(t, { ...table, rows }, workshop, old);
  const { listed, mentioned, errors } = reading;

  const missing = old.products.filter(({ id }) => !mentioned.has(id));
  // A row that cannot be read may be one of the products that seem to be missing.
  const removesMissing = options.missing === 'remove' && errors.length === 0 && missing.length > 0;
  const kept = old.products.filter(({ id }) => !removesMissing || mentioned.has(id));
  const products = [
    ...kept.map((product) => listed.get(product.id)?.product ?? product),
    ...[...listed.values()].flatMap(({ product }) => (mentioned.has(product.id) ? [] : product)),
  ];
  let result = withProducts(yield* followRenames(withoutEndedSales(reading), products), products);
  for (const group of result.groups) {
    result = translateGroup(result, group, reading.groups.get(nameKey(group)));
    yield;
  }

  result = withoutAbandonedSets(old, yield* withSales(result, reading.sales, newId));

  const rowOf = new Map([...listed].map(([id, { row }]) => [id, row]));
  const changes = yield* differences(t, [old, result], rowOf, shops);
  const notices = yield* mapInSteps([...reading.sales], ([id, { notice }]) =>
    notice ? { row: rowOf.get(id) ?? 0, message: t(notice) } : [],
  );
  const touched = changes.added.length + changes.changed.length;
  return {
    result: touched > 0 || removesMissing ? result : old,
    preview: {
      currency,
      isFirstImport: !hasPrices(old),
      namesCurrency,
      ...changes,
      unchanged: listed.size - touched,
      missing: missing.map(({ id, name }) => ({ id, name })),
      boards: yield* boardLosses([old, result], boards),
      errors,
      notices: notices.flat(),
      questions: questions.asked(),
      offSale,
      ignoredColumns: table.ignoredColumns.map((title) => t(title)),
      removesMissing,
    },
  };
}
