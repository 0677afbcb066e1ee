import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';
import type { Call, NewCall, Roll } from './call.ts';
import { CALL_MOMENT_MS, KEPT_CALLS, MAX_NUMBER_LENGTH } from './limits.ts';

export interface KeptCall extends Call {
  /** What it did to the queue, so that taking it back can undo that. */
  move?: Record<'from' | 'to', string>;
}

export interface Queue {
  /** Null until it has been moved or set. */
  next: string | null;
  roll: Roll;
  /** Newest first. */
  calls: KeptCall[];
}

export const FIRST_NUMBER = '1';

/** Letters and leading zeros stay: A12 is followed by A13, and 007 by 008. */
export function numberAfter(number: string, roll: Roll): string {
  const [first = FIRST_NUMBER, last] = roll?.split('-') ?? [];
  const counted = number.replace(/\d+/, (digits) =>
    Number(digits) >= Number(last)
      ? first
      : String(Number(digits) + 1).padStart(digits.length, '0'),
  );
  return counted.length > MAX_NUMBER_LENGTH ? number.replace(/\d+/, FIRST_NUMBER) : counted;
}

/** Nobody types the zeros: on a roll from 00 to 99, 7 means 07. */
export function asPrinted(number: string, roll: Roll): string {
  const width = roll?.indexOf('-') ?? 0;
  const padded = number.replace(/\d+/, (digits) => digits.padStart(width, '0'));
  return padded.length > MAX_NUMBER_LENGTH ? number : padded;
}

/** A number out of turn leaves the queue where it is, unless the caller says otherwise. */
export function addCall(queue: Queue, asked: NewCall & { id: string }, now: number): Queue {
  const from = queue.next ?? FIRST_NUMBER;
  const { id, room = '', carriesOn, notAfter } = asked;
  const number = asked.number ? asPrinted(asked.number, queue.roll) : from;
  if (notAfter && now > Date.parse(notAfter)) throw new Refusal('call-expired');
  const dropped = queue.calls[KEPT_CALLS - 1];
  if (dropped && now < Date.parse(dropped.showsAt) + CALL_MOMENT_MS) {
    throw new Refusal(
      'too-many-requests',
      msg('The screens are still showing earlier calls. Please wait a moment.'),
    );
  }

  const [latest] = queue.calls;
  const start = Math.max(now, latest ? Date.parse(latest.showsAt) + CALL_MOMENT_MS : now);
  const move =
    carriesOn || number === from ? { from, to: numberAfter(number, queue.roll) } : undefined;
  const call = { id, number, room, showsAt: new Date(start).toISOString(), ...(move && { move }) };
  return {
    roll: queue.roll,
    next: move?.to ?? queue.next,
    calls: [call, ...queue.calls].slice(0, KEPT_CALLS),
  };
}

/** The queue steps back too, unless a later call has moved it on. */
export function takeBack(queue: Queue, callId: string): Queue {
  const taken = queue.calls.find(({ id }) => id === callId);
  if (!taken) throw new Refusal('not-found', msg('That call is no longer listed.'));
  const isLastMove = taken === queue.calls.find(({ move }) => move);
  return {
    roll: queue.roll,
    next: isLastMove && taken.move?.to === queue.next ? taken.move.from : queue.next,
    calls: queue.calls.filter((call) => call !== taken),
  };
}
