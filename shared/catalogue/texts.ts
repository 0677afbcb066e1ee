import type { Menu, Product } from './product.ts';

export type Texts = Pick<Product, 'name' | 'description'>;

/** What a reader of this language sees: the second text if there is one, or else the first. */
export function textsIn(
  { name, description, translations }: Texts & Pick<Product, 'translations'>,
  language: string,
): Texts {
  return { name, description, ...translations?.[language] };
}

/** The same for a group. What a screen stored long ago has no ids. */
export function groupIn(
  { groupNames = {}, groupTranslations }: Partial<Pick<Menu, 'groupNames' | 'groupTranslations'>>,
  group: string,
  language: string,
): string {
  const id = Object.keys(groupNames).find((each) => groupNames[each] === group) ?? '';
  return groupTranslations?.[id]?.[language]?.name ?? group;
}
