import { nanoid } from 'nanoid';
import { contentSchema } from '#shared/content/content-schema.ts';
import type { Refusal } from '#shared/core/refusal.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { FeedStore } from '../feed-store.ts';
import { changesOf, replacedBy } from './draft-changes.ts';
import { contentOf } from './draft-content.ts';
import type { Draft } from './draft.ts';
import { expiryOf } from './schedule-draft.ts';

const PATIENCE_MS = 4000;

/**
 * Resolves when the draft is saved, or with the reason why it was not. `saved` is its item as the
 * user last knew it. Without one, the draft becomes a new item.
 */
export async function sendDraft(
  store: FeedStore,
  draft: Draft,
  saved?: FeedItem,
): Promise<Refusal | undefined> {
  const { apply } = store.getState();
  const { feedId, itemId, fields, status, timeZone } = draft;
  if (!saved) {
    // Trimmed as the server will store it, or an edit made before its answer would seem to clash.
    const content = contentSchema.safeParse(contentOf(fields)).data ?? contentOf(fields);
    const item = { content, status, expiresAt: expiryOf(fields, timeZone) };
    // A removed item's start date may have passed, which `add` would refuse.
    return apply(feedId, { kind: itemId ? 'restore' : 'add', itemId: nanoid(), item });
  }
  const changes = changesOf(draft);
  if (Object.keys(changes).length === 0) return undefined;
  return apply(feedId, {
    kind: 'edit',
    itemId: saved.id,
    changes,
    expected: replacedBy(changes, saved),
  });
}

/** Resolves when a form should stop waiting for an answer and leave its change in the queue. */
export function outOfPatience(store: FeedStore): Promise<'queued'> {
  const delay = store.getState().connection === 'online' ? PATIENCE_MS : 0;
  return new Promise((resolve) => setTimeout(resolve, delay, 'queued'));
}
