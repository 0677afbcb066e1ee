import { t } from '#client/ui/language/t.ts';
import { numberInWords, percentInWords } from '#shared/core/figures.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { midnightOf, type DayRange } from '#shared/reports/plays/days.ts';
import type { Counts } from '#shared/reports/plays/report.ts';
import { dateInWords } from '#shared/schedule/calendar-words.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';

export type Measure = keyof Counts;

export const MEASURES: Record<Measure, Message> = {
  plays: msg('Plays'),
  screenMs: msg('Screen time'),
};

export const ordersInWords = (count: number): string =>
  t('{count, plural, one {# order} other {# orders}}', { count });

/** A shop or a screen in a list of choices. */
export const placeName = (name: string, isRemoved: boolean): string =>
  isRemoved ? t('{name} (removed)', { name }) : name;

export function amountInWords(measure: Measure, amount: number): string {
  return measure === 'plays' ? numberInWords(t, amount) : durationInWords(t, amount);
}

/** Rounded down, so that 100% means what it says. */
export function uptimeInWords(uptime: number | null): string {
  return uptime === null ? '–' : percentInWords(t, Math.floor(uptime * 1000) / 1000);
}

export function shortDay(day: string): string {
  return dateInWords(t, midnightOf(day), midnightOf(day));
}

export function rangeInWords({ from, to }: DayRange): string {
  const [first, last] = [
    dateInWords(t, midnightOf(from), midnightOf(to)),
    dateInWords(t, midnightOf(to)),
  ];
  return from === to ? last : t('dates|{first} to {last}', { first, last });
}
