import { formatLocale } from './locale.ts';
import type { Translate } from './message.ts';

export function numberInWords(
  t: Translate,
  value: number,
  options?: Intl.NumberFormatOptions,
): string {
  return value.toLocaleString(formatLocale(t), options);
}

/** "99.5%", from a share of 1. */
export function percentInWords(t: Translate, share: number): string {
  return numberInWords(t, share, { style: 'percent', maximumFractionDigits: 1 });
}

/** "250 g" or "1.5 kg". */
export function weightInWords(t: Translate, grams: number): string {
  return grams < 1000 ? `${numberInWords(t, grams)} g` : `${numberInWords(t, grams / 1000)} kg`;
}

/** "64 kB" or "25 MB", in units of 1,024. Not for the player. */
export function sizeInWords(t: Translate, bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1024
    ? numberInWords(t, kilobytes, { style: 'unit', unit: 'kilobyte' })
    : numberInWords(t, Math.round(kilobytes / 1024), { style: 'unit', unit: 'megabyte' });
}

/** "0.1 MB" or "1.5 GB". Rounded up by default, so that a little never reads as nothing. */
export function storageInWords(t: Translate, bytes: number, round = Math.ceil): string {
  const megabytes = bytes / 1024 ** 2;
  const [amount, unit] =
    megabytes < 1024 ? [megabytes, 'megabyte'] : [megabytes / 1024, 'gigabyte'];
  return numberInWords(t, round(amount * 10) / 10, { style: 'unit', unit, useGrouping: false });
}

/** "A, B and C". Not for the player. */
export function listInWords(
  t: Translate,
  items: readonly string[],
  joint: 'and' | 'or' = 'and',
): string {
  const type = joint === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(formatLocale(t), { type }).format(items);
}
