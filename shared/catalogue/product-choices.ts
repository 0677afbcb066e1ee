// How a product refers to sets of choices.
import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import type { ProductChanges } from './catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct } from './catalogue.ts';
import { MAX_SETS_ON_PRODUCT } from './limits.ts';
import type { CatalogueOptionSet } from './option-set.ts';

type Sets = Pick<Catalogue, 'optionSets'>;

export function requireOptionSet({ optionSets }: Sets, setId: string): CatalogueOptionSet {
  const set = optionSets?.find(({ id }) => id === setId);
  if (!set) throw new Refusal('option-set-not-found');
  return set;
}

export const productsUsing = ({ products }: Catalogue, setId: string): CatalogueProduct[] =>
  products.filter(({ optionSetIds }) => optionSetIds?.includes(setId));

/** The product keeps surcharges only for the choices that it still has. */
export function withChoices(
  catalogue: Sets,
  { optionSetIds: oldIds = [], surcharges: old, ...product }: CatalogueProduct,
  changes: Pick<ProductChanges, 'optionSetIds' | 'surcharges'> = {},
): CatalogueProduct {
  const optionSetIds = changes.optionSetIds === undefined ? oldIds : (changes.optionSetIds ?? []);
  if (optionSetIds.length > MAX_SETS_ON_PRODUCT) {
    const reason = msg('“{name}” can have at most {limit} sets of choices.', {
      name: product.name,
      limit: MAX_SETS_ON_PRODUCT,
    });
    throw new Refusal('limit-reached', reason);
  }
  const choices = optionSetIds.flatMap((id) => requireOptionSet(catalogue, id).choices);
  const choiceIds = new Set(choices.map(({ id }) => id));
  const sent = Object.entries(changes.surcharges ?? {});
  if (sent.some(([id, cents]) => cents !== null && !choiceIds.has(id))) {
    const reason = msg('A surcharge is for a choice that “{name}” does not have.', {
      name: product.name,
    });
    throw new Refusal('invalid-input', reason);
  }

  const wanted = changes.surcharges === null ? {} : { ...old, ...changes.surcharges };
  const kept = Object.entries(wanted).flatMap(([id, cents]) =>
    cents !== null && choiceIds.has(id) ? [[id, cents] as const] : [],
  );
  return {
    ...product,
    ...(optionSetIds.length > 0 && { optionSetIds }),
    ...(kept.length > 0 && { surcharges: Object.fromEntries(kept) }),
  };
}
