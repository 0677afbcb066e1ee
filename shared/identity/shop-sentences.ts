import { taxInWords } from '../catalogue/tax-words.ts';
import type { Tax } from '../catalogue/tax.ts';
import {
  named,
  type FromTo,
  type Language,
  type Names,
  type Shop,
  type T,
} from './sentence-parts.ts';

export const SHOP_SENTENCES = {
  'shop-added': (t: T, p: Shop): string => t('Added the shop “{shop}”.', p),
  'shop-removed': (t: T, p: Shop): string => t('Removed the shop “{shop}”.', p),
  'shop-renamed': (t: T, p: FromTo): string => t('Renamed the shop “{from}” to “{to}”.', p),
  'shop-hours-changed': (t: T, p: Shop): string =>
    t('Changed the opening hours of the shop “{shop}”.', p),
  'shop-zone-changed': (t: T, p: Names<'shop' | 'timeZone'>): string =>
    t('Changed the time zone of the shop “{shop}” to {timeZone}.', p),
  'shop-language-changed': (t: T, p: Shop & Language): string =>
    t('Changed the language of the shop “{shop}” to {language}.', named(t, p)),
  'shop-given-business-language': (t: T, p: Shop): string =>
    t('Gave the shop “{shop}” the business’s language.', p),
  'shop-second-language-changed': (t: T, p: Shop & Language): string =>
    t('Made {language} the second language of the shop “{shop}”.', named(t, p)),
  'shop-second-language-removed': (t: T, p: Shop): string =>
    t('Removed the second language of the shop “{shop}”.', p),
  'shop-given-own-zone': (t: T, p: Shop): string =>
    t('Gave the shop “{shop}” its own time zone.', p),
  'shop-given-business-zone': (t: T, p: Shop): string =>
    t('Gave the shop “{shop}” the business’s time zone.', p),
  'shop-tax-changed': (t: T, p: Shop & Tax): string =>
    t('Changed the tax of the shop “{shop}”: {tax}.', { shop: p.shop, tax: taxInWords(t, p) }),
  'shop-tax-removed': (t: T, p: Shop): string => t('Removed the tax of the shop “{shop}”.', p),
  'phone-orders-on': (t: T, p: Shop): string => t('Turned phone orders on at {shop}.', p),
  'phone-orders-off': (t: T, p: Shop): string => t('Turned phone orders off at {shop}.', p),
  'phone-orders-paused': (t: T, p: Shop): string => t('Paused phone orders at {shop}.', p),
  'phone-orders-resumed': (t: T, p: Shop): string => t('Resumed phone orders at {shop}.', p),
  'pickup-times-changed': (t: T, p: Shop): string =>
    t('Changed the pickup times of phone orders at {shop}.', p),
  'closed-dates-changed': (t: T, p: Shop): string =>
    t('Changed the closed dates of phone orders at {shop}.', p),
};
