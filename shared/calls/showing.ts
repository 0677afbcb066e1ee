import type { Translate } from '../core/message.ts';
import type { Call } from './call.ts';
import { CALL_LISTED_MS, CALL_SHOWN_MS } from './limits.ts';

/** The newest, and the few before it. */
export const SHOWN_CALLS = 5;

export interface Showing {
  /** Those whose moment has come, newest first, with each number once. */
  called: Call[];
  /** The first of them, while it is being announced. */
  current?: Call;
  /** When this changes by the clock alone. */
  until: number;
}

export const isRecent = ({ showsAt }: Call, now: number): boolean =>
  now < Date.parse(showsAt) + CALL_LISTED_MS;

/** It follows from the server's clock alone, so a shop's screens agree. Calls come newest first. */
export function showingAt(calls: readonly Call[], now: number): Showing {
  const called = calls
    .filter((call) => Date.parse(call.showsAt) <= now && isRecent(call, now))
    .filter((call, index, all) => all.findIndex(({ number }) => number === call.number) === index)
    .slice(0, SHOWN_CALLS);
  const [newest] = called;
  const edges = calls.map(({ showsAt }) => {
    const start = Date.parse(showsAt);
    return [start, start + CALL_SHOWN_MS, start + CALL_LISTED_MS].find((edge) => edge > now);
  });
  return {
    called,
    current: newest && now < Date.parse(newest.showsAt) + CALL_SHOWN_MS ? newest : undefined,
    until: Math.min(...edges.map((edge) => edge ?? Infinity)),
  };
}

/** A bare 3 beside a called number would be read as another number. */
export function roomInWords(t: Translate, room: string): string {
  return /^\d[\d.]*[a-z]?$/i.test(room) ? t('Room {room}', { room }) : room;
}
