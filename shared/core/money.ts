export interface Currency {
  /** ISO 4217, such as `USD`. */
  code: string;
  locale: string;
}

// From Unicode CLDR 48. Asking the engine will not do: an old TV and a new server disagree about
// the forint, for one, and would read the same stored price a hundred times apart.
const NO_DECIMALS = `AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA
  MMK PKR PYG RWF SLL SOS SYP UGX VND VUV XAF XOF XPF YER`;
const THREE_DECIMALS = 'BHD JOD KWD LYD OMR TND';

export function minorDigits({ code }: Pick<Currency, 'code'>): number {
  if (NO_DECIMALS.includes(code)) return 0;
  return THREE_DECIMALS.includes(code) ? 3 : 2;
}

// Making a format takes far longer than using it, and prices come in runs of one currency.
let last: { key: string; format: Intl.NumberFormat } | undefined;

/** `cents` counts the currency's smallest unit: a hundredth of a dollar, but a whole yen. */
export function formatMoney(cents: number, { code, locale }: Currency): string {
  const digits = minorDigits({ code });
  if (last?.key !== code + locale) {
    const format = new Intl.NumberFormat(locale, {
      style: 'currency',
      currency: code,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    last = { key: code + locale, format };
  }
  return last.format.format(cents / 10 ** digits);
}
