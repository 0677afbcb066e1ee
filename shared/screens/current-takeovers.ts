import type { Takeover } from './takeover.ts';

/** Those still running. A screen shows the first, and goes back to the next when that one ends. */
export function currentTakeovers<Each extends Pick<Takeover, 'expiresAt'>>(
  takeovers: readonly Each[],
  now: number,
): Each[] {
  return takeovers.filter(({ expiresAt }) => expiresAt === null || Date.parse(expiresAt) > now);
}
