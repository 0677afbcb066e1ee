import { nanoid } from 'nanoid';
import { useEffect, useState } from 'react';
import type { StoreApi } from 'zustand';
import { useTopicCache } from '#client/data/live/use-topic.ts';
import { useSession } from '#client/data/session/session.ts';
import { createFeedStore, type FeedState } from './feed-store.ts';

export type FeedStore = StoreApi<FeedState>;

/** A store that stays in step with the server for as long as the component is mounted. */
export function useFeedStore(): FeedStore {
  const { serverNow } = useSession();
  const cache = useTopicCache();
  const [store] = useState(() => createFeedStore({ cache, now: serverNow, newId: nanoid }));
  useEffect(() => store.getState().sync(), [store]);
  return store;
}
