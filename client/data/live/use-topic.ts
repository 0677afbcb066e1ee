import { createContext, use, useEffect } from 'react';
import { useStore } from 'zustand';
import { connectionFor, type Connection, type TopicCache } from './topic-cache.ts';
import type { TopicName, Topics } from './topics.ts';

export interface Followed<Value> {
  connection: Connection;
  /** Absent until the server has answered. The last one stays while the connection is down. */
  snapshot?: Value;
}

export const TopicCacheContext = createContext<TopicCache | null>(null);

export function useTopicCache(): TopicCache {
  const cache = use(TopicCacheContext);
  if (!cache) throw new Error('Live state is only for guarded pages.');
  return cache;
}

/** A topic, kept current while the component is mounted. A menu or orders need their shop. */
export function useTopic<Name extends TopicName>(
  name: Name,
  shopId?: string,
): Followed<Topics[Name]> {
  const cache = useTopicCache();
  useEffect(() => cache.follow(name, shopId), [cache, name, shopId]);
  const connection = useStore(cache, (state) => connectionFor(state, name));
  const snapshot = useStore(cache, ({ values }) => values[name]);
  const isOfAnotherShop = snapshot && 'shopId' in snapshot && snapshot.shopId !== shopId;
  return isOfAnotherShop ? { connection: 'connecting' } : { connection, snapshot };
}
