import { EMPTY_CATALOGUE } from '#shared/catalogue/catalogue.ts';
import { localesIn } from '#shared/core/locale.ts';
import type { Currency } from '#shared/core/money.ts';
import { modernZoneName } from '#shared/schedule/zone-names.ts';

const EURO_COUNTRIES = 'AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK'.split(' ');
// An ISO currency code begins with its country's.
const NATIONAL_CURRENCIES = `AED ARS AUD BDT BHD BRL CAD CHF CLP CNY COP CZK DKK EGP GBP GHS HKD HUF
  IDR ILS INR ISK JOD JPY KES KRW KWD MAD MXN MYR NGN NOK NZD OMR PEN PHP PKR PLN QAR RON RSD RUB SAR
  SEK SGD THB TND TRY TWD UAH USD VND ZAR`.split(/\s+/);

const CURRENCY_OF = new Map([
  ...EURO_COUNTRIES.map((country) => [country, 'EUR'] as const),
  ...NATIONAL_CURRENCIES.map((code) => [code.slice(0, 2), code] as const),
]);

/** Older engines have the property, newer ones the method, and some neither. */
type ZonedLocale = Intl.Locale & {
  timeZones?: string[];
  getTimeZones?: () => string[] | undefined;
};

function hasZone(region: string, timeZone: string): boolean {
  const locale: ZonedLocale = new Intl.Locale('und', { region });
  return (locale.getTimeZones?.() ?? locale.timeZones ?? [])
    .map(modernZoneName)
    .includes(modernZoneName(timeZone));
}

/** The time zone counts first, because browsers everywhere say that they are American. */
export function guessCurrency(locale: string, timeZone: string): Currency {
  // On a Linux with no language set, WebKit says `C`.
  const [wellFormed] = localesIn([locale]);
  const { language, region: spoken = '' } = new Intl.Locale(wellFormed || 'en').maximize();
  const region = [...CURRENCY_OF.keys()].find((each) => hasZone(each, timeZone)) ?? spoken;
  const code = CURRENCY_OF.get(region);
  return code ? { code, locale: `${language}-${region}` } : EMPTY_CATALOGUE.currency;
}
