import { nanoid } from 'nanoid';
import type { StoreApi } from 'zustand';
import { keepFollowing } from '#client/data/follow.ts';
import { useSession } from '#client/data/session/session.ts';
import { useEditorStore } from '#client/data/use-editor-store.ts';
import { createFeedStore, type FeedState } from './feed-store.ts';

export type FeedStore = StoreApi<FeedState>;

/** A store that stays in step with the server for as long as the component is mounted. */
export function useFeedStore(): FeedStore {
  const { serverNow } = useSession();
  return useEditorStore((socket) => {
    keepFollowing(socket, 'follow-catalogue');
    return createFeedStore({ socket, now: serverNow, newId: nanoid });
  });
}
