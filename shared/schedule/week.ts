import { formatLocale } from '../core/locale.ts';
import type { Translate } from '../core/message.ts';
import { DAY_MS, startOfDay, weekdayOf } from './zone.ts';

/** Node 20 and older browsers have the property, newer ones the method, and Firefox neither. */
type LocaleWithWeek = Intl.Locale & {
  weekInfo?: { firstDay: number };
  getWeekInfo?: () => { firstDay: number };
};

// For an engine that cannot say: the larger countries that speak one of our languages.
const STARTS_ON_SUNDAY = /^(US|CA|MX|CO|PE|VE|GT|DO|HN|PY|SV|NI|PA|PR|JM|IN|PK|PH|SG|HK|ZA|KE)$/;

/** From 1 (Monday) to 7 (Sunday). */
export function firstWeekday(t: Translate): number {
  const locale: LocaleWithWeek = new Intl.Locale(formatLocale(t));
  const week = locale.getWeekInfo?.() ?? locale.weekInfo;
  return week?.firstDay ?? (STARTS_ON_SUNDAY.test(locale.region ?? '') ? 7 : 1);
}

export function weekdaysInOrder(t: Translate): number[] {
  const first = firstWeekday(t);
  return Array.from({ length: 7 }, (_, place) => ((first - 1 + place) % 7) + 1);
}

export function startOfWeek(t: Translate, wallTime: number): number {
  return startOfDay(wallTime) - ((weekdayOf(wallTime) - firstWeekday(t) + 7) % 7) * DAY_MS;
}
