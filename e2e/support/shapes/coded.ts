import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { THEME_IDS } from '#shared/content/themes.ts';
import { countPages } from '#shared/feed/board-pages.ts';
import { counterOf, TWELVE_GROUPS } from '../boards.ts';
import { LOOK, samplesOf } from './samples.ts';

// As long as real ids, which decide how fine a code is.
const [SHOP_ID, ITEM_ID, PRODUCT_ID] = ['5', 'a', 'c'].map((digit) => digit.repeat(32));

export const ORDERING_LOOK = {
  ...LOOK,
  orderingUrl: `https://signs.example.com/order/${SHOP_ID}`,
};

const coded = (sample, fields = {}) => ({
  ...sample,
  itemId: ITEM_ID,
  content: { ...sample.content, ...fields },
});

const advert = (sample) =>
  coded(sample, { productId: PRODUCT_ID, showsOrderingCode: true, link: undefined });

/** Of each type but the board that can carry the code for phone orders. */
export const CODED_SAMPLES = [
  ...samplesOf('offer').map((sample) => coded(sample)),
  ...['announcement', 'notice', 'image', 'video'].map((type) => advert(samplesOf(type)[0])),
  advert(samplesOf('announcement')[2]),
];

function board(theme, style, count, screens = 1) {
  const groups = TWELVE_GROUPS.slice(0, Math.ceil(count / 7));
  const products = counterOf(count, groups).map(({ price, allergens, ...product }, at) => ({
    ...product,
    id: String(at),
    unit: product.unit.replace(' ', ''),
    priceCents: Math.round(price * 100),
    allergens: allergens ? allergens.split(', ') : [],
    noticeDays: theme === 'warm' && at === 1 ? 2 : undefined,
  }));
  const pages = countPages(products, { style, screens });
  const content = {
    type: 'menu',
    title: 'From the counter',
    groups: [],
    theme,
    style,
    screens,
    pages,
  };
  return {
    ...coded({ name: `a ${theme} ${style} board of ${count}`, content }),
    menu: { ...EMPTY_CATALOGUE, groups, products },
  };
}

export const CODED_BOARDS = [
  ['list', 12],
  ['list', 8],
  ['compact', 40],
  ['list', 24],
  ['photos', 8],
  ['list', 10],
].map(([style, count], at) => board(THEME_IDS[at], style, count));
