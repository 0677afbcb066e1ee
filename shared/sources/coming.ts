import { spanOf, type Entry, type SourceCopy, type Span } from './entries.ts';

export type Booking = Entry & Span;

/** The entries that have not ended, as the zone's own days order them. */
export function comingIn({ entries }: SourceCopy, now: number, timeZone: string): Booking[] {
  return entries
    .map((entry, index) => ({ ...entry, ...spanOf(entry, timeZone), index }))
    .filter(({ from, until }) => until > now || from >= now)
    .sort((one, other) => one.from - other.from || one.index - other.index);
}
