import type { Unit } from '../catalogue/product.ts';
import type { TaxRate } from '../catalogue/tax.ts';
import { formatMoney, type Currency } from '../core/money.ts';
import { weightIn } from '../orders/quantity-words.ts';
import type { FromTo, Names, T } from './sentence-parts.ts';

type Set = Names<'set'>;
type Choice = Names<'choice'>;
type Product = Names<'product'>;
type Money = { cents: number; currency: Currency };

const money = ({ cents, currency }: Money): string => formatMoney(cents, currency);

/** A choice is named with its set. What it has in common with a product has a product's sentence. */
export const CHOICE_SENTENCES = {
  'set-added': (t: T, p: Set): string => t('Added the set of choices “{set}”.', p),
  'set-removed': (t: T, p: Set): string => t('Removed the set of choices “{set}”.', p),
  'set-limits-changed': (t: T, p: Set & { min: number; max: number }): string =>
    t('Gave “{set}” a minimum of {min} and a maximum of {max}.', p),
  'set-in-columns': (t: T, p: Set): string => t('Switched on price columns for “{set}”.', p),
  'set-listed': (t: T, p: Set): string => t('Switched off price columns for “{set}”.', p),
  'choices-reordered': (t: T, p: Set): string =>
    t('Changed the order of the choices in “{set}”.', p),
  'choice-added': (t: T, p: Choice & { price: Money }): string =>
    t('Added the choice “{choice}”, with a surcharge of {price}.', {
      choice: p.choice,
      price: money(p.price),
    }),
  'choice-removed': (t: T, p: Choice): string => t('Removed the choice “{choice}”.', p),
  'default-set': (t: T, p: Choice): string => t('“{choice}” is now preselected.', p),
  'default-cleared': (t: T, p: Choice): string => t('“{choice}” is no longer preselected.', p),
  'surcharge-changed': (t: T, p: Choice & FromTo<Money>): string =>
    t('Changed the surcharge for “{choice}” from {from} to {to}.', {
      choice: p.choice,
      from: money(p.from),
      to: money(p.to),
    }),
  'own-surcharge-changed': (t: T, p: Product & Choice & FromTo<Money>): string =>
    t('Changed the surcharge for “{choice}” on “{product}” from {from} to {to}.', {
      product: p.product,
      choice: p.choice,
      from: money(p.from),
      to: money(p.to),
    }),
  'set-given': (t: T, p: Product & Set): string => t('Gave “{product}” the choices “{set}”.', p),
  'set-taken': (t: T, p: Product & Set): string =>
    t('Took the choices “{set}” off “{product}”.', p),
  'sets-reordered': (t: T, p: Product): string =>
    t('Changed the order of the choices for “{product}”.', p),
  'piece-weight-set': (t: T, p: Product & { unit: Unit; weight: number }): string =>
    t('A piece of “{product}” now weighs about {weight}.', {
      product: p.product,
      weight: weightIn(t, p.unit, p.weight),
    }),
  'piece-weight-cleared': (t: T, p: Product): string =>
    t('Removed the weight of a piece of “{product}”.', p),
  'notice-set': (t: T, p: Product & { days: number }): string =>
    t(
      '{days, plural, one {“{product}” now needs # day of notice.} other {“{product}” now needs # days of notice.}}',
      p,
    ),
  'notice-cleared': (t: T, p: Product): string => t('“{product}” no longer needs notice.', p),
  'tax-rate-changed': (t: T, { product, rate }: Product & { rate: TaxRate }): string =>
    ({
      standard: t('“{product}” is now taxed at the standard rate.', { product }),
      reduced: t('“{product}” is now taxed at the reduced rate.', { product }),
      none: t('“{product}” is no longer taxed.', { product }),
    })[rate],
};
