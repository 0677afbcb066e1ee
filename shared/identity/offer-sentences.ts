import { termsInWords, type OfferTerms } from '../catalogue/offer-words.ts';
import type { Unit } from '../catalogue/product.ts';
import type { Currency } from '../core/money.ts';
import type { FromTo, Names, T } from './sentence-parts.ts';

export type Terms = OfferTerms & { unit?: Unit; currency: Currency };
type Offer = Names<'offer'>;

const words = (t: T, terms: Terms): string => termsInWords(t, terms, terms.currency, terms.unit);

export const OFFER_SENTENCES = {
  'offer-added': (t: T, p: Offer & { terms: Terms }): string =>
    t('Added the offer “{offer}”: {terms}.', { offer: p.offer, terms: words(t, p.terms) }),
  'offer-removed': (t: T, p: Offer): string => t('Removed the offer “{offer}”.', p),
  'offer-renamed': (t: T, p: FromTo): string => t('Renamed the offer “{from}” to “{to}”.', p),
  'offer-terms-changed': (t: T, p: Offer & FromTo<Terms>): string =>
    t('Changed the offer “{offer}” from {from} to {to}.', {
      offer: p.offer,
      from: words(t, p.from),
      to: words(t, p.to),
    }),
  'offer-products-changed': (t: T, p: Offer): string =>
    t('Changed the products of the offer “{offer}”.', p),
  'offer-shops-changed': (t: T, p: Offer): string =>
    t('Changed the shops of the offer “{offer}”.', p),
  'offer-rescheduled': (t: T, p: Offer): string => t('Changed when the offer “{offer}” runs.', p),
  'offer-ended': (t: T, p: Offer): string => t('Ended the offer “{offer}”.', p),
  'offer-paused': (t: T, p: Offer): string => t('Paused the offer “{offer}”.', p),
  'offer-resumed': (t: T, p: Offer): string => t('Resumed the offer “{offer}”.', p),
};
