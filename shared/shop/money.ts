export interface Currency {
  /** ISO 4217, such as `USD`. */
  code: string;
  locale: string;
}

/** `cents` counts the currency's smallest unit: a hundredth of a dollar, but a whole yen. */
export function formatMoney(cents: number, { code, locale }: Currency): string {
  const format = new Intl.NumberFormat(locale, { style: 'currency', currency: code });
  const { maximumFractionDigits = 2 } = format.resolvedOptions();
  return format.format(cents / 10 ** maximumFractionDigits);
}
