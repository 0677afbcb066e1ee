import type { Menu } from '#shared/catalogue/product.ts';
import type { Section } from '../shop.ts';

/** A group with no products gets no tab, as at a kiosk outside the group’s hours. */
export function sectionsOf({ products, groupTranslations }: Menu, language: string): Section[] {
  const ids = new Map(products.map(({ group, groupId }) => [group, groupId]));
  return [...ids].map(([group, id]) => {
    const names = groupTranslations?.[id] ?? {};
    const otherNames = Object.values(names).flatMap(({ name }) => name ?? []);
    return { group, label: names[language]?.name ?? group, otherNames };
  });
}
