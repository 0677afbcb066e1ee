import { allergenList } from '../catalogue/allergen-codes.ts';
import { priceInWords } from '../catalogue/price-words.ts';
import type { Unit } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';
import { ruleInWords } from '../schedule/describe.ts';
import type { Schedule } from '../schedule/schedule.ts';
import { CHOICE_SENTENCES } from './choice-sentences.ts';
import { OFFER_SENTENCES } from './offer-sentences.ts';
import {
  named,
  type FromTo,
  type Language,
  type Names,
  type Shop,
  type T,
} from './sentence-parts.ts';

export interface Price {
  cents: number;
  unit: Unit;
  currency: Currency;
}

type Product = Names<'product'>;
type Priced = Product & { price: Price };

const price = (t: T, { cents, unit, currency }: Price): string =>
  priceInWords(t, cents, unit, currency);
const list = (t: T, names: string[]): string => allergenList(t, names) || t('allergens|none');

/** The history's sentences for changes to what is sold. */
export const CATALOGUE_SENTENCES = {
  'product-added': (t: T, p: Priced): string =>
    t('Added “{product}” at {price}.', { product: p.product, price: price(t, p.price) }),
  'product-removed': (t: T, p: Product): string => t('Removed “{product}” from the catalogue.', p),
  'product-renamed': (t: T, p: FromTo): string => t('Renamed “{from}” to “{to}”.', p),
  'product-regrouped': (t: T, p: Product & FromTo): string =>
    t('Moved “{product}” from “{from}” to “{to}”.', p),
  'product-description-changed': (t: T, p: Product): string =>
    t('Changed the description of “{product}”.', p),
  'product-translated': (t: T, p: Product & Language): string =>
    t('Changed the {language} text of “{product}”.', named(t, p)),
  'product-picture-changed': (t: T, p: Product): string =>
    t('Changed the image of “{product}”.', p),
  'allergens-changed': (t: T, p: Product & FromTo<string[]>): string =>
    t('Changed the allergens of “{product}” from {from} to {to}.', {
      product: p.product,
      from: list(t, p.from),
      to: list(t, p.to),
    }),
  'price-changed': (t: T, p: Product & FromTo<Price>): string =>
    t('Changed the price of “{product}” from {from} to {to}.', {
      product: p.product,
      from: price(t, p.from),
      to: price(t, p.to),
    }),
  'price-changed-in-shop': (t: T, p: Product & Shop & FromTo<Price>): string =>
    t('Changed the price of “{product}” at {shop} from {from} to {to}.', {
      product: p.product,
      shop: p.shop,
      from: price(t, p.from),
      to: price(t, p.to),
    }),
  'own-price-set': (t: T, p: Priced & Shop): string =>
    t('Gave “{product}” its own price of {price} at {shop}.', {
      product: p.product,
      shop: p.shop,
      price: price(t, p.price),
    }),
  'own-price-cleared': (t: T, p: Priced & Shop): string =>
    t('Put “{product}” back on its usual price of {price} at {shop}.', {
      product: p.product,
      shop: p.shop,
      price: price(t, p.price),
    }),
  'sold-out': (t: T, p: Product): string => t('Marked “{product}” sold out in every shop.', p),
  'sold-out-in-shop': (t: T, p: Product & Shop): string =>
    t('Marked “{product}” sold out at {shop}.', p),
  'back-on-sale': (t: T, p: Product): string => t('Put “{product}” back on sale in every shop.', p),
  'back-on-sale-in-shop': (t: T, p: Product & Shop): string =>
    t('Put “{product}” back on sale at {shop}.', p),
  'left-out-of-shop': (t: T, p: Product & Shop): string => t('Left “{product}” out of {shop}.', p),
  'brought-into-shop': (t: T, p: Product & Shop): string =>
    t('Put “{product}” back among what {shop} sells.', p),
  'products-reordered': (t: T): string => t('Changed the order of the products.'),
  'group-renamed': (t: T, p: FromTo): string => t('Renamed the group “{from}” to “{to}”.', p),
  'group-translated': (t: T, p: Names<'group'> & Language): string =>
    t('Changed the {language} name of the group “{group}”.', named(t, p)),
  'group-hours-set': (t: T, p: Names<'group'> & { hours: Schedule }): string =>
    t('Set the hours of the group “{group}”: {hours}.', {
      group: p.group,
      hours: ruleInWords(t, p.hours),
    }),
  'group-hours-cleared': (t: T, p: Names<'group'>): string =>
    t('Removed the hours of the group “{group}”.', p),
  'groups-reordered': (t: T): string => t('Changed the order of the groups.'),
  'currency-changed': (t: T, p: FromTo): string =>
    t('Changed the currency from {from} to {to}.', p),
  'price-format-changed': (t: T, p: FromTo): string =>
    t('Changed how prices are written, from {from} to {to}.', p),
  'price-list-imported': (t: T): string => t('Imported a price list.'),
  ...CHOICE_SENTENCES,
  ...OFFER_SENTENCES,
};
