import { minorDigits, type Currency } from './money.ts';
import { mapInSteps, type Steps } from './steps.ts';

const DISPLAYS = ['code', 'symbol', 'narrowSymbol', 'name'] as const;

// Written in shops, but not by `Intl`.
const INFORMAL: Record<string, string[]> = { CHF: ['fr', 'sfr'], INR: ['rs'], JPY: ['円'] };

/** Several currencies may use a sign. These are what it means when nothing else is known. */
const LIKELIEST = ['USD', 'EUR', 'GBP', 'JPY'];

const CODES = Intl.supportedValuesOf('currency');

const signKey = (sign: string): string =>
  sign
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.\p{Cf}]/gu, '');

const cache = new Map<string, Set<string>>();

function signsOf({ code, locale }: Currency): Set<string> {
  const cached = cache.get(`${code} ${locale}`);
  if (cached) return cached;

  const parts = [...new Set([locale, 'en'])].flatMap((language) =>
    DISPLAYS.flatMap((currencyDisplay) => {
      const style = { style: 'currency', currency: code, currencyDisplay } as const;
      const format = new Intl.NumberFormat(language, { ...style, maximumFractionDigits: 0 });
      return [...format.formatToParts(1), ...format.formatToParts(2)];
    }),
  );
  const formal = parts.filter(({ type }) => type === 'currency').map(({ value }) => value);
  const signs = new Set([...formal, ...(INFORMAL[code] ?? [])].map(signKey));
  if (cache.size > 1000) cache.clear();
  cache.set(`${code} ${locale}`, signs);
  return signs;
}

/** Whether this is the currency's sign, code or name: `€`, `EUR` or `euros`. */
export const isSignOf = (sign: string, currency: Currency): boolean =>
  signsOf(currency).has(signKey(sign));

/** Whether this stands for the currency's hundredth, as in `85p` or `85c`. */
export function isMinorSign(sign: string, { code }: Currency): boolean {
  if (code === 'GBP') return /^p(?:ence)?$/.test(signKey(sign));
  const hasCents = code === 'EUR' || code === 'ZAR' || isSignOf('$', { code, locale: 'en' });
  return hasCents && minorDigits({ code }) === 2 && /^(?:¢|c|ct|cents?)$/.test(signKey(sign));
}

/** Learning the signs of every currency at once would be a long step. */
export const learnSigns = (): Steps<unknown> =>
  mapInSteps(CODES, (code) => signsOf({ code, locale: 'en' }));

/** The codes of the currencies that a sign may stand for: one for `€` or `£`, several for `kr`. */
export function currenciesWith(sign: string): string[] {
  // `80p` is far likelier to be pence than pula.
  if (/^[a-z]$/i.test(sign)) return [];
  const key = signKey(sign);
  const uses = (code: string): boolean => signsOf({ code, locale: 'en' }).has(key);
  const likeliest = LIKELIEST.find(uses);
  return likeliest ? [likeliest] : CODES.filter(uses);
}
