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

/** A topic, kept current while the component is mounted. A menu or orders need `{ shopId }`. */
export function useTopic<Name extends TopicName>(
  name: Name,
  request: object = {},
): Followed<Topics[Name]> {
  const cache = useTopicCache();
  const json = JSON.stringify(request);
  useEffect(() => cache.follow(name, JSON.parse(json) as object), [cache, name, json]);
  const connection = useStore(cache, (state) => connectionFor(state, name));
  const snapshot = useStore(cache, ({ values }) => values[name]);
  const isForAnotherRequest = (cache.requestFor(name) ?? json) !== json;
  return isForAnotherRequest ? { connection: 'connecting' } : { connection, snapshot };
}
