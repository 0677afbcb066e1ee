import type { Content } from '#shared/feed/content.ts';
import { DEFAULT_DURATION_SECONDS, DEFAULT_START_TIME } from '#shared/feed/limits.ts';

/** One line about an item, such as "Announcement · 10 s · Daily from 09:00". */
export function summaryOf(content: Content): string {
  const kind =
    content.type === 'video'
      ? 'Video'
      : `Announcement · ${content.durationSeconds ?? DEFAULT_DURATION_SECONDS}\u00a0s`;
  const { scheduleType, scheduledDate, scheduledTime = DEFAULT_START_TIME } = content;
  if (scheduleType === 'daily') return `${kind} · Daily from ${scheduledTime}`;
  if (scheduleType === 'now' || !scheduledDate) return kind;

  // A bare date parses as midnight in UTC, so only UTC writes it back as the same day.
  const day = new Date(scheduledDate).toLocaleDateString(undefined, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
  return `${kind} · From ${day}, ${scheduledTime}`;
}
