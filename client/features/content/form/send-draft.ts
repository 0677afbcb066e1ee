import { nanoid } from 'nanoid';
import type { Refusal } from '#shared/protocol/refusal.ts';
import type { FeedStore } from '../use-feed-store.ts';
import { changesOf, contentOf } from './draft-content.ts';
import type { Draft } from './draft.ts';
import { expiryOf } from './schedule-draft.ts';

const PATIENCE_MS = 4000;

/** Resolves when the draft is saved, or with the reason why it was not. */
export async function sendDraft(store: FeedStore, draft: Draft): Promise<Refusal | undefined> {
  const { apply } = store.getState();
  const { feedId, itemId, fields, status, timeZone } = draft;
  if (!itemId) {
    const item = { content: contentOf(fields), status, expiresAt: expiryOf(fields, timeZone) };
    return apply(feedId, { kind: 'add', itemId: nanoid(), item });
  }
  const changes = changesOf(draft);
  if (Object.keys(changes).length === 0) return undefined;
  return apply(feedId, { kind: 'edit', itemId, changes });
}

/** Resolves when a form should stop waiting for an answer and leave its change in the queue. */
export function outOfPatience(store: FeedStore): Promise<'queued'> {
  const delay = store.getState().connection === 'online' ? PATIENCE_MS : 0;
  return new Promise((resolve) => setTimeout(resolve, delay, 'queued'));
}
