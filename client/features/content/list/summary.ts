import { durationOf, playsToEnd } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { typeNameOf } from '../form/wording.ts';

/** An item's kind and length, such as "Announcement · 10 s". */
export function summaryOf({ content, media }: FeedItem): string {
  const name = typeNameOf(content.type);
  const { pages = 1 } = content;
  const ms = playsToEnd(content) ? (media?.durationMs ?? 0) : durationOf(content) / pages;
  const seconds = Math.ceil(ms / 1000);
  if (pages > 1) return `${name} · ${pages} pages of ${seconds}\u00a0s`;
  return seconds ? `${name} · ${seconds}\u00a0s` : name;
}
