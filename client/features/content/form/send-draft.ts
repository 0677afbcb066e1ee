import { nanoid } from 'nanoid';
import type { Refusal } from '#shared/protocol/refusal.ts';
import type { FeedStore } from '../use-feed-store.ts';
import { changesOf, contentOf } from './draft-content.ts';
import type { Draft } from './draft.ts';

const PATIENCE_MS = 4000;

/** Resolves when the draft is saved, or with the reason why it was not. */
export async function sendDraft(store: FeedStore, draft: Draft): Promise<Refusal | undefined> {
  const { apply } = store.getState();
  if (!draft.itemId) {
    return apply({ kind: 'add', itemId: nanoid(), item: { content: contentOf(draft.fields) } });
  }
  const content = changesOf(draft);
  if (Object.keys(content).length === 0) return undefined;
  return apply({ kind: 'edit', itemId: draft.itemId, changes: { content } });
}

/** Resolves when a form should stop waiting for an answer and leave its change in the queue. */
export function outOfPatience(store: FeedStore): Promise<'queued'> {
  const delay = store.getState().connection === 'online' ? PATIENCE_MS : 0;
  return new Promise((resolve) => setTimeout(resolve, delay, 'queued'));
}
