// What a list can say of a product besides its texts and price, by the label that the user reads.
import { t } from '#client/ui/language/t.ts';
import { termsInWords } from '#shared/catalogue/offer-words.ts';
import { TAX_WORDS } from '#shared/catalogue/price-list/glossary.ts';
import type { Details } from '#shared/catalogue/price-list/preview.ts';
import { TITLES } from '#shared/catalogue/price-list/roles.ts';
import { priceInWords } from '#shared/catalogue/price-words.ts';
import type { Currency } from '#shared/core/money.ts';
import { weightIn } from '#shared/orders/quantity-words.ts';
import { dateInWords } from '#shared/schedule/calendar-words.ts';
import { wallTimeOf } from '#shared/schedule/zone.ts';

function offerWords({ offer, unit }: Details, currency: Currency): string {
  if (!offer) return '';
  const day = (date: string): string => dateInWords(t, wallTimeOf(date, '00:00'));
  return [
    termsInWords(t, offer, currency, unit),
    offer.firstDay && t('starting {date}', { date: day(offer.firstDay) }),
    offer.lastDay && t('until the end of {date}', { date: day(offer.lastDay) }),
  ]
    .filter(Boolean)
    .join(', ');
}

export function sellingFactsOf(details: Details, currency: Currency): Record<string, string> {
  const { choices = [], shops = [], taxRate = 'standard', pieceWeight, unit } = details;
  const facts = {
    [t(TITLES.choices)]: choices.join('\n'),
    [t('Offer')]: offerWords(details, currency),
    [t(TITLES.taxRate)]: t(TAX_WORDS[taxRate]),
    [t(TITLES.pieceWeight)]: pieceWeight ? weightIn(t, unit, pieceWeight) : '',
    [t(TITLES.noticeDays)]: String(details.noticeDays ?? ''),
  };
  for (const { name, priceCents, isLeftOut } of shops) {
    const price =
      priceCents === undefined ? undefined : priceInWords(t, priceCents, unit, currency);
    facts[t('In {shop}', { shop: name })] = isLeftOut
      ? t('Not sold')
      : (price ?? t('The catalogue’s price'));
  }
  return facts;
}
