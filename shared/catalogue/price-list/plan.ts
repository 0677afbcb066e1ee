import { msg, type Translate } from '../../core/message.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import type { GroupTranslations } from '../catalogue-schemas.ts';
import { idsOf } from '../catalogue.ts';
import type { Catalogue, CatalogueProduct } from '../catalogue.ts';
import { changed, newProduct, ownPricesOf, withProducts } from '../edit-catalogue.ts';
import { followRenames, translateGroup } from '../edit-groups.ts';
import { nameKey, productsOn, type Board } from '../groups.ts';
import { detailsOf } from './cells.ts';
import type { Glossary } from './glossary.ts';
import { DEFAULT_GROUP } from './limits.ts';
import { createMatcher } from './match.ts';
import { notationOf } from './notation.ts';
import { FIELDS, type ImportOptions, type Preview } from './preview.ts';
import { createQuestions, Unanswered, type Questions } from './questions.ts';
import { isOffSale, readRow, requireCurrency, type Reader } from './read-row.ts';
import { withGroups } from './sections.ts';
import { withUnit } from './sold-as.ts';
import { withFault, type Row, type Table } from './table.ts';
import { notMetric, unitNamed } from './units.ts';
import { quote, unreadable } from './words.ts';

/** What a list is imported into. */
export interface Business {
  catalogue: Catalogue;
  shopIds: Set<string>;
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
  preview: Omit<Preview, 'token'>;
  /** The catalogue that was given, if nothing changes. */
  result: Catalogue;
}

interface Reading {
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
  t: Translate,
  { priceHeading, rows }: Table,
  reader: Reader,
  { catalogue, shopIds, newId }: Business,
): Steps<Reading> {
  const { notation, questions, glossary } = reader;
  const reading: Reading = {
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

  attempt({ number: priceHeading.row, cells: {} }, () => {
    requireCurrency(notation.sign, notation.currency);
    const { per = '' } = priceHeading;
    if (unitNamed(per) === 'imperial') throw notMetric(per);
  });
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
        const { changes, groupTranslations } = readRow(
          row,
          reader,
          known && detailsOf(known, catalogue, shopIds),
        );
        const product = changed(known ?? newProduct(newId(), blank), changes);
        addGroupNames(reading, product.group, groupTranslations);
        reading.listed.set(product.id, { row: row.number, product });
      });
    }
    for (const { id } of meant) reading.mentioned.add(id);
    yield;
  }
  return reading;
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
    const [old, after] = [olds.get(id), detailsOf(news.get(id) ?? product, result, shopIds)];
    if (old) {
      const before = detailsOf(old, catalogue, shopIds);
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
export function* planImport(
  { t, glossary }: Importer,
  business: Business,
  table: Table,
  options: ImportOptions,
): Steps<Plan> {
  const old = business.catalogue;
  const questions = createQuestions(t, options.answers);
  const { rows, offSale } = yield* productRows(table, old, questions);
  const notation = yield* notationOf(table, old, options);
  const { currency, namesCurrency } = notation;
  const reading = yield* readRows(
    t,
    { ...table, rows },
    { notation, questions, glossary },
    business,
  );
  const { listed, mentioned, errors } = reading;

  const missing = old.products.filter(({ id }) => !mentioned.has(id));
  // A row that cannot be read may be one of the products that seem to be missing.
  const removesMissing = options.missing === 'remove' && errors.length === 0 && missing.length > 0;
  const kept = old.products.filter(({ id }) => !removesMissing || mentioned.has(id));
  const products = [
    ...kept.map((product) => listed.get(product.id)?.product ?? product),
    ...[...listed.values()].flatMap(({ product }) => (mentioned.has(product.id) ? [] : product)),
  ];
  let result = withProducts({ ...(yield* followRenames(old, products)), currency }, products);
  for (const group of result.groups) {
    result = translateGroup(result, group, reading.groups.get(nameKey(group)));
    yield;
  }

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
      ignoredColumns: table.ignoredColumns.map((title) => t(title)),
      removesMissing,
    },
  };
}
