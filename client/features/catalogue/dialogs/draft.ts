import { newProductSchema } from '#shared/catalogue/catalogue-schemas.ts';
import type { NewProduct, ProductChanges } from '#shared/catalogue/catalogue-schemas.ts';
import { idsOf } from '#shared/catalogue/catalogue.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import type { TaxRate } from '#shared/catalogue/tax.ts';
import { gatherSecondTexts, secondTextName } from '#shared/content/second-texts.ts';
import type { Currency } from '#shared/core/money.ts';
import { parse } from '#shared/core/parse.ts';
import { checkedPrice } from '../reading.ts';
import { allergenDraftOf, allergensOf, rebasedAllergens } from './allergen-draft.ts';
import type { AllergenDraft } from './allergen-draft.ts';
import { follower, mergedInOrder, retyped, type Texts } from './merge.ts';
import { checkedPiece, pieceText, pieceUnder, type PieceDraft } from './piece-draft.ts';
import { setsIn, settled, surchargesOf, type PriceDraft, type PriceTerms } from './price-draft.ts';

/** The product form's fields, as typed. */
export interface Draft
  extends Pick<Product, 'name' | 'group' | 'description'>, AllergenDraft, PieceDraft, PriceDraft {
  taxRate: TaxRate;
  noticeDays: string;
  /** By names such as `translations.fr.name`. */
  secondTexts: Texts;
  /** A promise while the picture is on its way up. */
  image: string | null | Promise<string>;
}

export const EMPTY_DRAFT: Draft = {
  name: '',
  group: '',
  unit: 'each',
  description: '',
  price: '',
  pieceWeight: '',
  taxRate: 'standard',
  noticeDays: '',
  setIds: [],
  surcharges: {},
  sizePrices: {},
  secondTexts: {},
  commonAllergens: [],
  otherAllergens: '',
  traces: '',
  savedAllergens: [],
  image: null,
};

export function draftOf(product: Product, currency: Currency): Draft {
  const { name, group, unit, description, taxRate = 'standard', image = null } = product;
  const secondTexts = Object.entries(product.translations ?? {}).flatMap(([language, texts]) =>
    Object.entries(texts).map(([field, text]) => [secondTextName(language, field), text] as const),
  );
  const surcharges = Object.entries(product.surcharges ?? {}).map(
    ([id, cents]) => [id, priceText(cents, currency)] as const,
  );
  return {
    name,
    group,
    unit,
    description,
    taxRate,
    image,
    price: priceText(product.priceCents, currency),
    pieceWeight: pieceText(unit, product.pieceWeight),
    noticeDays: String(product.noticeDays ?? ''),
    setIds: product.optionSetIds ?? [],
    surcharges: Object.fromEntries(surcharges),
    sizePrices: {},
    secondTexts: Object.fromEntries(secondTexts),
    ...allergenDraftOf(product.allergens),
  };
}

/** The form after a colleague's change from `old` to `fresh`. What has been typed in it stays. */
export function rebased(draft: Draft, old: Draft, fresh: Draft): Draft {
  const follow = follower(draft, old, fresh);
  const unit = follow('unit');
  return {
    name: follow('name'),
    group: follow('group'),
    unit,
    price: follow('price'),
    pieceWeight: pieceUnder(draft.pieceWeight === old.pieceWeight ? fresh : draft, unit),
    taxRate: follow('taxRate'),
    noticeDays: follow('noticeDays'),
    setIds: mergedInOrder(old.setIds, draft.setIds, fresh.setIds),
    surcharges: { ...fresh.surcharges, ...retyped(old.surcharges, draft.surcharges) },
    sizePrices: draft.sizePrices,
    description: follow('description'),
    image: follow('image'),
    secondTexts: { ...fresh.secondTexts, ...retyped(old.secondTexts, draft.secondTexts) },
    ...rebasedAllergens(draft, old, fresh),
  };
}

/**
 * Throws a `Refusal` that says what is wrong. Second texts and surcharges that are as in `opened`
 * are left out.
 */
export async function detailsOf(
  draft: Draft,
  terms: PriceTerms,
  opened = EMPTY_DRAFT,
): Promise<NewProduct> {
  const { name, group, unit, description, taxRate, price, image } = settled(draft, terms);
  const { translations } = gatherSecondTexts(retyped(opened.secondTexts, draft.secondTexts));
  const details = parse(newProductSchema.omit({ priceCents: true }), {
    name,
    group,
    unit,
    description,
    taxRate,
    noticeDays: Number(draft.noticeDays) === 0 ? null : Number(draft.noticeDays),
    allergens: allergensOf(draft),
    translations,
  });
  return {
    ...details,
    optionSetIds: idsOf(setsIn(draft, terms)),
    surcharges: surchargesOf(draft, terms, opened.surcharges),
    priceCents: checkedPrice(price, terms.currency),
    pieceWeight: checkedPiece(draft),
    image: await image,
  };
}

/** Only what was changed in the form, so that a colleague's change to another field is kept. */
export async function changesOf(
  [opened, typed]: [Draft, Draft],
  terms: PriceTerms,
): Promise<ProductChanges> {
  const edited = settled(typed, terms);
  const isTouched = (...fields: (keyof Draft)[]): boolean =>
    fields.some((field) => JSON.stringify(opened[field]) !== JSON.stringify(edited[field]));
  const details = await detailsOf(typed, terms, opened);
  const { name, group, unit, description, image, priceCents, allergens, translations } = details;
  const { pieceWeight, taxRate, noticeDays, optionSetIds, surcharges } = details;
  return {
    ...(isTouched('name') && { name }),
    ...(isTouched('group') && { group }),
    ...(isTouched('unit') && { unit }),
    ...(isTouched('unit', 'pieceWeight') && { pieceWeight }),
    ...(isTouched('taxRate') && { taxRate }),
    ...(isTouched('noticeDays') && { noticeDays }),
    ...(isTouched('setIds') && { optionSetIds }),
    ...(Object.keys(surcharges ?? {}).length > 0 && { surcharges }),
    ...(isTouched('description') && { description }),
    ...(translations && { translations }),
    ...(isTouched('image') && { image }),
    ...(isTouched('price') && { priceCents }),
    ...(isTouched('commonAllergens', 'otherAllergens', 'traces') && { allergens }),
  };
}
