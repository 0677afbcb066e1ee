import { LONGEST_TIMER_MS } from '#client/stage/playback/playback.ts';
import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import { isOpen, nextOpeningEdge } from '#shared/screens/opening-hours.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Setup } from './read-setup.ts';

/** What a display is given over to, and the instant at which that may change by itself. */
export type Mode = { until: number } & (
  { kind: 'feed' | 'dark' } | { kind: 'takeover'; message: UrgentMessage }
);

export function modeAt(
  setup: Pick<Setup, 'takeovers' | 'litHours'> | undefined,
  now: number,
): Mode {
  const [message] = currentTakeovers(setup?.takeovers ?? [], now);
  if (message) {
    const until = message.expiresAt === null ? Infinity : Date.parse(message.expiresAt);
    return { kind: 'takeover', message, until };
  }
  const hours = setup?.litHours;
  if (!hours) return { kind: 'feed', until: Infinity };
  return { kind: isOpen(hours, now) ? 'feed' : 'dark', until: nextOpeningEdge(hours, now) };
}

/** How long a timer should wait before the mode is worked out again. */
export function msLeftOf({ until }: Mode, now: number): number {
  return Math.min(Math.ceil(until - now), LONGEST_TIMER_MS);
}
