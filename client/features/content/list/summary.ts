import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { WORDING } from '../form/wording.ts';

/** An item's kind and length, such as "Announcement · 10 s". */
export function summaryOf({ content, media }: FeedItem): string {
  const { name } = WORDING[content.type];
  const seconds =
    content.type === 'video'
      ? Math.ceil((media?.durationMs ?? 0) / 1000)
      : (content.durationSeconds ?? DEFAULT_DURATION_SECONDS);
  const { pages = 1 } = content;
  if (pages > 1) return `${name} · ${pages} pages of ${seconds}\u00a0s`;
  return seconds ? `${name} · ${seconds}\u00a0s` : name;
}
