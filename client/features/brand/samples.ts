// What the previews show to a business that has nothing of its own yet, in its shop's language.
import { announcementOf, sampleArtwork } from '#client/stage/sample-feed.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Content } from '#shared/content/content.ts';
import type { Translate } from '#shared/core/message.ts';

export const sampleAnnouncement = (t: Translate): Content =>
  announcementOf({
    theme: 'brand',
    title: t('Good to see you'),
    body: t('Your news and offers will look like this.'),
    backgroundImage: sampleArtwork('professional'),
  });

export const sampleBoard = (t: Translate): Content => ({
  type: 'menu',
  title: t('Our prices'),
  groups: [],
  theme: 'brand',
  scheduleType: 'now',
});

export function sampleMenu(t: Translate, { currency }: Pick<Menu, 'currency'>): Menu {
  const [drinks, cakes] = [t('Drinks'), t('Cakes')];
  const rows = [
    [drinks, t('Iced coffee'), 'cold-brew', 390],
    [drinks, t('Lemonade'), 'lemonade', 350],
    [drinks, t('Apple juice'), 'apple-juice', 320],
    [cakes, t('Apple pie'), 'apple-pie', 420],
    [cakes, t('Lemon tart'), 'lemon-tart', 450],
    [cakes, t('Brownie'), 'brownies', 290],
  ] as const;
  const products = rows.map(([group, name, id, priceCents]) => ({
    id,
    name,
    group,
    groupId: group,
    priceCents,
    image: new URL(`../../../shared/samples/artwork/products/${id}.svg`, import.meta.url).href,
    description: '',
    allergens: [],
    unit: 'each' as const,
    soldOut: false,
  }));
  return { shopId: '', revision: 0, currency, groups: [drinks, cakes], groupNames: {}, products };
}
