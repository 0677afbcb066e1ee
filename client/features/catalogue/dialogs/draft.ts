import { t } from '#client/ui/language/t.ts';
import { allergenKey, codeOf, withCodes } from '#shared/catalogue/allergen-codes.ts';
import { allergenName, ALLERGENS, isTrace, MAY_CONTAIN } from '#shared/catalogue/allergens.ts';
import { namedAllergens, type Allergen } from '#shared/catalogue/allergens.ts';
import { newProductSchema } from '#shared/catalogue/catalogue-schemas.ts';
import type { NewProduct, ProductChanges } from '#shared/catalogue/catalogue-schemas.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { gatherSecondTexts, secondTextName } from '#shared/content/second-texts.ts';
import type { Currency } from '#shared/core/money.ts';
import { parse } from '#shared/core/parse.ts';
import { checkedPrice } from '../reading.ts';

/** The product form's fields, as typed. */
export interface Draft extends Pick<Product, 'name' | 'group' | 'unit' | 'description'> {
  price: string;
  /** By names such as `translations.fr.name`. */
  secondTexts: Record<string, string | undefined>;
  commonAllergens: Allergen[];
  otherAllergens: string;
  traces: string;
  /** As they were saved, so that a tick does not respell `Soy` or `Senf`. */
  savedAllergens: string[];
  /** A promise while the picture is on its way up. */
  image: string | null | Promise<string>;
}

export const EMPTY_DRAFT: Draft = {
  name: '',
  group: '',
  unit: 'each',
  description: '',
  price: '',
  secondTexts: {},
  commonAllergens: [],
  otherAllergens: '',
  traces: '',
  savedAllergens: [],
  image: null,
};

const isAmong = (names: string[], name: string): boolean =>
  names.some((each) => allergenKey(each) === allergenKey(name));

export function draftOf(product: Product, currency: Currency): Draft {
  const { name, group, unit, description, allergens, image = null } = product;
  const secondTexts = Object.entries(product.translations ?? {}).flatMap(([language, texts]) =>
    Object.entries(texts).map(([field, text]) => [secondTextName(language, field), text] as const),
  );
  return {
    name,
    group,
    unit,
    description,
    image,
    price: priceText(product.priceCents, currency),
    secondTexts: Object.fromEntries(secondTexts),
    savedAllergens: allergens,
    commonAllergens: ALLERGENS.filter((each) => isAmong(allergens, each)),
    otherAllergens: allergens.filter((each) => !isTrace(each) && !codeOf(each)).join(', '),
    traces: namedAllergens(t, withCodes(allergens.filter(isTrace)))
      .map((each) => each.name)
      .join(', '),
  };
}

const namesIn = (text: string): string[] =>
  text.split(/[,、，]/).flatMap((each) => each.trim() || []);

/** Keeps what each of two people added, and drops what either removed. */
function merged<Name extends string>(old: Name[], mine: Name[], theirs: Name[]): Name[] {
  const kept = mine.filter((each) => !isAmong(old, each) || isAmong(theirs, each));
  return [...kept, ...theirs.filter((each) => !isAmong([...old, ...mine], each))];
}

const retyped = (old: Draft, { secondTexts }: Draft): Draft['secondTexts'] =>
  Object.fromEntries(
    Object.entries(secondTexts).filter(([name, text]) => text !== (old.secondTexts[name] ?? '')),
  );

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
    secondTexts: { ...fresh.secondTexts, ...retyped(old, draft) },
    commonAllergens: merged(old.commonAllergens, draft.commonAllergens, fresh.commonAllergens),
    otherAllergens: mergeText('otherAllergens'),
    traces: mergeText('traces'),
    savedAllergens: fresh.savedAllergens,
  };
}

// People repeat the field's label in it.
const TRACE_LABEL =
  /^(?:may contain|kann(?: enthalten)?|peut contenir|puede contener)[\s:]+| enthalten$/gi;

/** The list that the form's three allergen fields make. */
export function allergensOf(draft: Draft): string[] {
  const { commonAllergens, otherAllergens, traces, savedAllergens } = draft;
  const asSaved = (entry: string): string =>
    savedAllergens.find((saved) => isAmong([saved], entry)) ?? entry;
  const ticked = commonAllergens.map((allergen) => asSaved(allergenName(ENGLISH, allergen)));
  // The field shows standard traces in the person's language, which may be one that has no vocabulary.
  const mayContain = namesIn(traces).map((typed) => {
    const name = typed.replace(TRACE_LABEL, '');
    const standard = ALLERGENS.find(
      (each) => t.language !== 'en' && allergenName(t, each) === name,
    );
    return standard ? asSaved(MAY_CONTAIN + standard) : MAY_CONTAIN + name;
  });
  // Typing `Soy` respells a ticked `Soya`.
  const others = namesIn(otherAllergens).filter(
    (typed) => !ticked.some((each) => each.toLowerCase() === typed.toLowerCase()),
  );
  return [...ticked.filter((each) => !isAmong(others, each)), ...others, ...mayContain].filter(
    (each, index, all) => !isAmong(all.slice(0, index), each),
  );
}

/** Throws a `Refusal` that says what is wrong. Second texts that are as in `opened` are left out. */
export async function detailsOf(
  draft: Draft,
  currency: Currency,
  opened = EMPTY_DRAFT,
): Promise<NewProduct> {
  const { name, group, unit, description, price, image } = draft;
  const { translations } = gatherSecondTexts(retyped(opened, draft));
  const details = parse(newProductSchema.omit({ priceCents: true }), {
    name,
    group,
    unit,
    description,
    allergens: allergensOf(draft),
    translations,
  });
  return { ...details, priceCents: checkedPrice(price, currency), image: await image };
}

/** Only what was changed in the form, so that a colleague's change to another field is kept. */
export async function changesOf(
  [opened, edited]: [Draft, Draft],
  currency: Currency,
): Promise<ProductChanges> {
  const isTouched = (...fields: (keyof Draft)[]): boolean =>
    fields.some((field) => JSON.stringify(opened[field]) !== JSON.stringify(edited[field]));
  const details = await detailsOf(edited, currency, opened);
  const { name, group, unit, description, image, priceCents, allergens, translations } = details;
  return {
    ...(isTouched('name') && { name }),
    ...(isTouched('group') && { group }),
    ...(isTouched('unit') && { unit }),
    ...(isTouched('description') && { description }),
    ...(translations && { translations }),
    ...(isTouched('image') && { image }),
    ...(isTouched('price') && { priceCents }),
    ...(isTouched('commonAllergens', 'otherAllergens', 'traces') && { allergens }),
  };
}
