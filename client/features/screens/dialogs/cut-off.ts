import type { Survey } from '#client/data/fleet/fleet-survey.ts';
import type { Screen } from '#shared/screens/screen.ts';

/** What losing its token does to a screen as it is now: a sentence, less the name that starts it. */
export function cutOffInWords(screen: Screen, { screens }: Survey): string {
  const { online, lastSeenAt } = screens.find(({ id }) => id === screen.id) ?? screen;
  if (online) return 'is online, so it will stop playing.';
  if (lastSeenAt === null) return 'has never connected.';
  return 'is offline, so it cannot be told yet. If it is on, it keeps playing until it reconnects.';
}
