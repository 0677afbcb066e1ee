import { t } from '#client/ui/language/t.ts';
import { midnightOf, type DayRange } from '#shared/reports/plays/days.ts';
import type { Counts } from '#shared/reports/plays/report.ts';
import { dateInWords } from '#shared/schedule/calendar-words.ts';

export type Measure = keyof Counts;

export const MEASURES: Record<Measure, string> = { plays: 'Plays', screenMs: 'Screen time' };

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
}

export function durationInWords(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 6000 || minutes % 60 === 0) {
    return `${Math.round(minutes / 60).toLocaleString()} h`;
  }
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function amountInWords(measure: Measure, amount: number): string {
  return measure === 'plays' ? amount.toLocaleString() : durationInWords(amount);
}

/** Rounded down, so that 100% means what it says. */
export function uptimeInWords(uptime: number | null): string {
  return uptime === null ? '–' : `${Math.floor(uptime * 1000) / 10}%`;
}

export function shortDay(day: string): string {
  return dateInWords(t, midnightOf(day), midnightOf(day));
}

export function rangeInWords({ from, to }: DayRange): string {
  const last = `${shortDay(to)} ${to.slice(0, 4)}`;
  return from === to ? last : `${dateInWords(t, midnightOf(from), midnightOf(to))} to ${last}`;
}
