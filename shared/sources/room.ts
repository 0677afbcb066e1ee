import { comingIn, type Booking } from './coming.ts';
import type { SourceCopy } from './entries.ts';
import { TRUSTED_FREE_MS } from './limits.ts';

export interface Room {
  state: 'free' | 'busy' | 'unknown';
  /** When that changes, if the copy says. Bookings that follow each other count as one. */
  until?: number;
  current?: Booking;
  next?: Booking;
}

/** An old copy can still say that a room is booked, but not that nobody has booked it since. */
export function roomAt(copy: SourceCopy, now: number, timeZone: string): Room {
  const { readAt, knownUntil = Infinity } = copy;
  const bookings = comingIn(copy, now, timeZone).filter(
    ({ isFree, from, until }) => !isFree && until > from,
  );
  const current = bookings.filter(({ from }) => from <= now).pop();
  const next = bookings.find(({ from }) => from > now);
  if (current) {
    const until = bookings.reduce(
      (end, each) => (each.from <= end ? Math.max(end, each.until) : end),
      now,
    );
    return { state: 'busy', until: until < knownUntil ? until : undefined, current, next };
  }
  if (now - readAt >= TRUSTED_FREE_MS || now >= knownUntil) return { state: 'unknown', next };
  return { state: 'free', until: next && next.from <= knownUntil ? next.from : undefined, next };
}
