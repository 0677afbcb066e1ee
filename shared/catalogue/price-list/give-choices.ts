// Gives a product the sets that its row describes. Other products share a set, so a list never
// changes one: it finds one that fits, or makes one. What differs in price goes in `surcharges`.
import { msg } from '../../core/message.ts';
import { comparableName } from '../../core/name.ts';
import { parse } from '../../core/parse.ts';
import { allergenKey } from '../allergen-codes.ts';
import type { Catalogue, CatalogueProduct } from '../catalogue.ts';
import { addOptionSet } from '../edit-option-sets.ts';
import { newOptionSetSchema } from '../option-set-schemas.ts';
import type { CatalogueChoice, CatalogueOptionSet, Choice } from '../option-set.ts';
import { requireOptionSet, withChoices } from '../product-choices.ts';
import { tidy } from './cells.ts';
import { choicesCell, readChoicesCell, setsOn, type WrittenSet } from './choices-cell.ts';
import { ID_PREFIX } from './limits.ts';
import { readAmount, type Reader, type Size } from './read-prices.ts';
import { changedAllergens } from './read-row.ts';
import type { Row } from './table.ts';
import { quote, unreadable } from './words.ts';

/** A product, and a catalogue that has its sets. */
export interface Chosen {
  catalogue: Catalogue;
  product: CatalogueProduct;
}

interface WantedSet {
  name: string;
  min: number;
  max: number;
  hasPriceColumns?: false;
  /** What is not said of a choice may be anything. */
  choices: (Pick<Choice, 'name' | 'priceCents'> & Partial<Choice>)[];
}

type Named = { name: string };

const isSameName = (one: Named, other: Named): boolean =>
  one.name === other.name || comparableName(one.name) === comparableName(other.name);

// A row can hold 500 choices, each to be looked for in many sets.
const indexes = new WeakMap<Named[], Map<string, number>>();

function namesake<Item extends Named>(list: Item[] | undefined, { name }: Named): Item | undefined {
  if (!list) return undefined;
  const index =
    indexes.get(list) ??
    new Map(list.map((each, place) => [comparableName(each.name), place] as const).reverse());
  indexes.set(list, index);
  return list[index.get(comparableName(name)) ?? -1];
}

const signatures = new WeakMap<object, string>();

/** Equal for sets with one range and the same names of choices, in any order. */
function signatureOf(set: WantedSet): string {
  const names = (): string[] => set.choices.map(({ name }) => comparableName(name)).sort();
  const signature = signatures.get(set) ?? [set.min, set.max, ...names()].join('\n');
  signatures.set(set, signature);
  return signature;
}

const keysOf = (allergens: string[]): string => allergens.map(allergenKey).sort().join();

function fits(set: CatalogueOptionSet, wanted: WantedSet): boolean {
  if (signatureOf(set) !== signatureOf(wanted) || !isSameName(set, wanted)) return false;
  if (wanted.hasPriceColumns === false && set.hasPriceColumns !== false) return false;
  return wanted.choices.every((choice) => {
    const { isDefault = false, allergens = [], soldOut } = namesake(set.choices, choice) ?? {};
    if (soldOut !== (choice.soldOut ?? soldOut)) return false;
    const hasAllergens = keysOf(choice.allergens ?? allergens) === keysOf(allergens);
    return hasAllergens && isDefault === (choice.isDefault ?? isDefault);
  });
}

/** A set that takes the place of `former` keeps what a list cannot say, or does not. */
function withNewSet(
  catalogue: Catalogue,
  wanted: WantedSet,
  former: CatalogueOptionSet | undefined,
  newId: () => string,
): [Catalogue, CatalogueOptionSet] {
  const choices = wanted.choices.map((choice) => {
    const { translations, isDefault, soldOut } = namesake(former?.choices, choice) ?? {};
    return { translations, soldOut, isDefault, ...choice };
  });
  const translations = former && isSameName(former, wanted) ? former.translations : undefined;
  const hasPriceColumns = wanted.hasPriceColumns ?? former?.hasPriceColumns;
  const details = parse(newOptionSetSchema, { ...wanted, hasPriceColumns, translations, choices });
  const id = ID_PREFIX + newId();
  const added = addOptionSet(catalogue, id, details, newId);
  const plain = requireOptionSet(added, id);
  function marked(choice: CatalogueChoice): CatalogueChoice {
    const old = namesake(former?.choices, choice);
    return old?.soldOut === choice.soldOut ? { ...choice, overrides: old.overrides } : choice;
  }
  const set = { ...plain, choices: plain.choices.map(marked) };
  return [{ ...added, optionSets: [...(catalogue.optionSets ?? []), set] }, set];
}

/** `former` is the product's set that this one is to be, and `taken` those that it cannot be. */
function placeSet(
  { catalogue, product }: Chosen,
  written: WantedSet,
  { former, taken, newId }: { former?: CatalogueOptionSet; taken: string[]; newId: () => string },
): { catalogue: Catalogue; id: string; surcharges: Record<string, number | null> } {
  // No list takes an allergen off a choice by leaving it out.
  const choices = written.choices.map((choice) => ({
    ...choice,
    allergens: choice.allergens ?? namesake(former?.choices, choice)?.allergens,
  }));
  const wanted = { ...written, choices };
  const found = [...(former ? [former] : []), ...(catalogue.optionSets ?? [])].find(
    (set) => !taken.includes(set.id) && fits(set, wanted),
  );
  const [withSet, set] = found ? [catalogue, found] : withNewSet(catalogue, wanted, former, newId);
  const surcharges = set.choices.map((choice): [string, number | null] => {
    const cents = namesake(choices, choice)?.priceCents ?? 0;
    const isOwn = cents !== choice.priceCents || product.surcharges?.[choice.id] === cents;
    return [choice.id, isOwn ? cents : null];
  });
  return { catalogue: withSet, id: set.id, surcharges: Object.fromEntries(surcharges) };
}

function wantedBy(
  { name, range, hasPriceColumns, choices = [] }: WrittenSet,
  former: CatalogueOptionSet | undefined,
  row: Row,
  reader: Reader,
): WantedSet {
  return {
    name,
    min: range?.min ?? former?.min ?? 1,
    max: range?.max ?? former?.max ?? 1,
    hasPriceColumns,
    choices: choices.map(({ surcharge, allergens, ...choice }) => ({
      ...choice,
      priceCents: surcharge ? readAmount(surcharge, row.number, reader) : 0,
      allergens: changedAllergens(
        allergens,
        row,
        reader,
        namesake(former?.choices, choice)?.allergens,
      ),
    })),
  };
}

/** From the row's Choices cell. One that is as an export would write it is not read. */
export function withWrittenChoices(
  chosen: Chosen,
  row: Row,
  reader: Reader,
  newId: () => string,
): Chosen {
  const [cell, { product }] = [row.cells.choices, chosen];
  let { catalogue } = chosen;
  const { languages } = reader.glossary;
  if (
    cell === undefined ||
    languages.some((t) => cell === tidy(choicesCell(t, catalogue, product)))
  )
    return chosen;

  const own = setsOn(catalogue, product);
  const optionSetIds: string[] = [];
  const surcharges = {};
  for (const written of readChoicesCell(cell)) {
    const isFree = ({ id }: CatalogueOptionSet): boolean => !optionSetIds.includes(id);
    const former = namesake(own.filter(isFree), written);
    if (written.choices) {
      const wanted = wantedBy(written, former, row, reader);
      const placed = placeSet({ catalogue, product }, wanted, {
        former,
        taken: optionSetIds,
        newId,
      });
      ({ catalogue } = placed);
      optionSetIds.push(placed.id);
      Object.assign(surcharges, placed.surcharges);
      continue;
    }
    const named = catalogue.optionSets?.filter((set) => isFree(set) && isSameName(set, written));
    const set = former ?? (named?.length === 1 ? named[0] : undefined);
    if (!set) {
      throw unreadable(
        msg('You have no set called {name}, or several. List its choices after a colon.', {
          name: quote(written.name),
        }),
      );
    }
    optionSetIds.push(set.id);
  }
  return { catalogue, product: withChoices(catalogue, product, { optionSetIds, surcharges }) };
}

/** The product's set that holds these sizes, or some of them. */
export function sizeSetOf(
  { catalogue, product }: Chosen,
  sizes: Size[],
  name = '',
): CatalogueOptionSet | undefined {
  const sets = setsOn(catalogue, product).filter(({ min, max }) => min === 1 && max === 1);
  const shared = (set: CatalogueOptionSet): number =>
    sizes.filter((size) => namesake(set.choices, size)).length;
  // `Regular` alone does not make a set of milks the sizes.
  const overlapping = sets.filter((set) => shared(set) >= Math.min(2, sizes.length));
  const named = sizes.length > 1 ? namesake(sets, { name }) : undefined;
  return (
    (sizes.length > 1 ? overlapping[0] : overlapping.find((set) => hasSteps(set, product))) ?? named
  );
}

function hasSteps({ choices }: CatalogueOptionSet, { surcharges }: CatalogueProduct): boolean {
  return new Set(choices.map(({ id, priceCents }) => surcharges?.[id] ?? priceCents)).size > 1;
}

/** Its price is that of the cheapest size. One size alone is no choice, but may reprice one. */
export function withSizes(
  chosen: Chosen,
  listed: Size[],
  name: string,
  newId: () => string,
): Chosen {
  const { product } = chosen;
  const former = sizeSetOf(chosen, listed, name);
  const present = (former?.choices ?? []).map(({ id, name: each, priceCents }) => ({
    name: each,
    cents: product.priceCents + (product.surcharges?.[id] ?? priceCents),
  }));
  const sizes = former && !listed[1] ? present.map((it) => namesake(listed, it) ?? it) : listed;
  const priceCents = Math.min(...sizes.map(({ cents }) => cents));
  if (sizes.length === 1) return { ...chosen, product: { ...product, priceCents } };
  const wasSoldOut = (size: Size): boolean => namesake(former?.choices, size)?.soldOut ?? false;
  // A mark in a person's own set is theirs to take off.
  const isSoldOut = (size: Size): boolean =>
    (wasSoldOut(size) && !former?.id.startsWith(ID_PREFIX)) || (size.soldOut ?? wasSoldOut(size));
  const isPresent = (size: Size): boolean =>
    namesake(present, size)?.cents === size.cents && isSoldOut(size) === wasSoldOut(size);
  if (new Set(sizes.map((size) => size.name)).size === present.length && sizes.every(isPresent))
    return chosen;

  const choices = sizes.map((size) => ({
    name: size.name,
    priceCents: size.cents - priceCents,
    soldOut: isSoldOut(size),
  }));
  const ids = product.optionSetIds ?? [];
  const wanted = { name: former?.name ?? name, min: 1, max: 1, choices };
  const taken = ids.filter((id) => id !== former?.id);
  const { catalogue, id, surcharges } = placeSet(chosen, wanted, { former, taken, newId });
  const optionSetIds = former ? ids.with(ids.indexOf(former.id), id) : [id, ...ids];
  const sized = withChoices(catalogue, { ...product, priceCents }, { optionSetIds, surcharges });
  return { catalogue, product: sized };
}
