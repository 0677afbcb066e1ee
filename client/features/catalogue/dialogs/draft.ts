import { isTrace, MAY_CONTAIN, traceName } from '#shared/catalogue/allergens.ts';
import { newProductSchema } from '#shared/catalogue/catalogue-schemas.ts';
import type { NewProduct, ProductChanges } from '#shared/catalogue/catalogue-schemas.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { Currency } from '#shared/core/money.ts';
import { parse } from '#shared/core/parse.ts';
import { checkedPrice } from '../reading.ts';

/** The fourteen that food law in the EU and the UK names. They cover the nine of the US. */
export const COMMON_ALLERGENS = [
  'Gluten',
  'Milk',
  'Eggs',
  'Peanuts',
  'Nuts',
  'Soya',
  'Sesame',
  'Fish',
  'Crustaceans',
  'Molluscs',
  'Celery',
  'Mustard',
  'Lupin',
  'Sulphites',
];

/** The product form's fields, as typed. */
export interface Draft extends Pick<Product, 'name' | 'group' | 'unit' | 'description'> {
  price: string;
  commonAllergens: string[];
  otherAllergens: string;
  traces: string;
  /** A promise while the picture is on its way up. */
  image: string | null | Promise<string>;
}

export const EMPTY_DRAFT: Draft = {
  name: '',
  group: '',
  unit: 'each',
  description: '',
  price: '',
  commonAllergens: [],
  otherAllergens: '',
  traces: '',
  image: null,
};

const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();
const isAmong = (names: string[], name: string): boolean =>
  names.some((each) => isSame(each, name));

export function draftOf(product: Product, currency: Currency): Draft {
  const { name, group, unit, description, allergens, image = null } = product;
  return {
    name,
    group,
    unit,
    description,
    image,
    price: priceText(product.priceCents, currency),
    commonAllergens: COMMON_ALLERGENS.filter((each) => isAmong(allergens, each)),
    otherAllergens: allergens
      .filter((each) => !isTrace(each) && !isAmong(COMMON_ALLERGENS, each))
      .join(', '),
    traces: allergens.filter(isTrace).map(traceName).join(', '),
  };
}

const namesIn = (text: string): string[] =>
  text.split(/[,、，]/).flatMap((each) => each.trim() || []);

/** Keeps what each of two people added, and drops what either removed. */
function merged(old: string[], mine: string[], theirs: string[]): string[] {
  const kept = mine.filter((each) => !isAmong(old, each) || isAmong(theirs, each));
  return [...kept, ...theirs.filter((each) => !isAmong([...old, ...mine], each))];
}

/** The form after a colleague's change from `old` to `fresh`. What has been typed in it stays. */
export function rebased(draft: Draft, old: Draft, fresh: Draft): Draft {
  const follow = <Field extends keyof Draft>(field: Field): Draft[Field] =>
    (draft[field] === old[field] ? fresh : draft)[field];
  const mergeText = (field: 'otherAllergens' | 'traces'): string =>
    old[field] === fresh[field]
      ? draft[field]
      : merged(namesIn(old[field]), namesIn(draft[field]), namesIn(fresh[field])).join(', ');
  return {
    name: follow('name'),
    group: follow('group'),
    unit: follow('unit'),
    price: follow('price'),
    description: follow('description'),
    image: follow('image'),
    commonAllergens: merged(old.commonAllergens, draft.commonAllergens, fresh.commonAllergens),
    otherAllergens: mergeText('otherAllergens'),
    traces: mergeText('traces'),
  };
}

/** Throws a `Refusal` that says what is wrong. */
export async function detailsOf(draft: Draft, currency: Currency): Promise<NewProduct> {
  const { price, commonAllergens, otherAllergens, traces, image, ...text } = draft;
  const mayContain = namesIn(traces).map((each) => (isTrace(each) ? each : MAY_CONTAIN + each));
  const allergens = [...commonAllergens, ...namesIn(otherAllergens), ...mayContain].filter(
    (each, index, all) => !isAmong(all.slice(0, index), each),
  );
  const details = parse(newProductSchema.omit({ priceCents: true }), { ...text, allergens });
  return { ...details, priceCents: checkedPrice(price, currency), image: await image };
}

/** Only what was changed in the form, so that a colleague's change to another field is kept. */
export async function changesOf(
  [opened, edited]: [Draft, Draft],
  currency: Currency,
): Promise<ProductChanges> {
  const isTouched = (...fields: (keyof Draft)[]): boolean =>
    fields.some((field) => JSON.stringify(opened[field]) !== JSON.stringify(edited[field]));
  const details = await detailsOf(edited, currency);
  const { name, group, unit, description, image, priceCents, allergens } = details;
  return {
    ...(isTouched('name') && { name }),
    ...(isTouched('group') && { group }),
    ...(isTouched('unit') && { unit }),
    ...(isTouched('description') && { description }),
    ...(isTouched('image') && { image }),
    ...(isTouched('price') && { priceCents }),
    ...(isTouched('commonAllergens', 'otherAllergens', 'traces') && { allergens }),
  };
}
