import { productChangesSchema, type ProductChanges } from '#shared/shop/catalogue-schemas.ts';
import type { Currency } from '#shared/shop/money.ts';
import type { Product } from '#shared/shop/product.ts';
import { priceText } from '#shared/shop/read-price.ts';
import { checked, checkedPrice } from '../reading.ts';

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
    otherAllergens: allergens.filter((each) => !isAmong(COMMON_ALLERGENS, each)).join(', '),
  };
}

/** Throws a `Refusal` that says what is wrong. */
export async function detailsOf(draft: Draft, currency: Currency): Promise<ProductChanges> {
  const { price, commonAllergens, otherAllergens, image, ...text } = draft;
  const allergens = [...commonAllergens, ...otherAllergens.split(/[,、，]/)]
    .map((each) => each.trim())
    .filter((each, index, all) => each && !isAmong(all.slice(0, index), each));
  const details = checked(productChangesSchema, { ...text, allergens });
  return { ...details, priceCents: checkedPrice(price, currency), image: await image };
}

/** Only what was changed in the form, so that a colleague's change to another field is kept. */
export async function changesOf(
  [opened, edited]: [Draft, Draft],
  currency: Currency,
): Promise<ProductChanges> {
  const isTouched = (...fields: (keyof Draft)[]): boolean =>
    fields.some((field) => opened[field] !== edited[field]);
  const { name, group, unit, description, image, priceCents, allergens } = await detailsOf(
    edited,
    currency,
  );
  return {
    ...(isTouched('name') && { name }),
    ...(isTouched('group') && { group }),
    ...(isTouched('unit') && { unit }),
    ...(isTouched('description') && { description }),
    ...(isTouched('image') && { image }),
    ...(isTouched('price') && { priceCents }),
    ...(isTouched('commonAllergens', 'otherAllergens') && { allergens }),
  };
}
