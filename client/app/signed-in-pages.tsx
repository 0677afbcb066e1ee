import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Outlet } from 'react-router';
import { createTopicCache } from '#client/data/live/topic-cache.ts';
import { TopicCacheContext, useTopic } from '#client/data/live/use-topic.ts';
import { UserContext, useUser } from '#client/data/session/session.ts';
import { t } from '#client/ui/language/t.ts';

/** `RequireUser` mounts this anew for each user, so no two share a socket or a cache. */
export function SignedInPages(): ReactElement {
  const [cache] = useState(() => createTopicCache());
  const { locale } = t;
  useEffect(() => cache.setLocale(locale), [cache, locale]);
  return (
    <TopicCacheContext value={cache}>
      <LiveUser />
    </TopicCacheContext>
  );
}

/** The session says it first, so that the navigation does not shift once the socket has opened. */
function LiveUser(): ReactElement {
  const user = useUser();
  const hasProducts = useTopic('selling').snapshot?.hasProducts ?? user.hasProducts;
  const live = useMemo(() => ({ ...user, hasProducts }), [user, hasProducts]);
  return (
    <UserContext value={live}>
      <Outlet />
    </UserContext>
  );
}
