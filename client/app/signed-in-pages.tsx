import { useState, type ReactElement } from 'react';
import { Outlet } from 'react-router';
import { createTopicCache } from '#client/data/live/topic-cache.ts';
import { TopicCacheContext } from '#client/data/live/use-topic.ts';

/** `RequireUser` mounts this anew for each user, so no two share a socket or a cache. */
export function SignedInPages(): ReactElement {
  const [cache] = useState(() => createTopicCache());
  return (
    <TopicCacheContext value={cache}>
      <Outlet />
    </TopicCacheContext>
  );
}
