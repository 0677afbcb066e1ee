import { useEffect, useState, type ReactElement } from 'react';
import { Outlet, useMatch } from 'react-router';
import { useStore } from 'zustand';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { PreviewContext } from '#client/common/preview-context.tsx';
import { useShopLook } from '#client/common/shop-look.tsx';
import { loadSlide } from '#client/content-types/slides.ts';
import { findFeed } from '#client/data/live/known-feeds.ts';
import { useTopicCache } from '#client/data/live/use-topic.ts';
import { useSession, useUser } from '#client/data/session/session.ts';
import { useLeaveGuard } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { CONTENT_TYPES } from '#shared/content/content.ts';
import { ownItemOf } from '#shared/feed/included.ts';
import { createFeedStore } from './feed-store.ts';
import { ContentDialog } from './form/content-dialog.tsx';
import { draftOf, filledFrom, isChanged, newDraft, type Draft } from './form/draft.ts';
import { CONTENT_PATH, SCHEDULE_PATH } from './paths.ts';
import { useOfferLink } from './use-offer-link.ts';
import { useSpareFeeds } from './use-spare-feeds.ts';
import { useSelection, type Workspace } from './workspace.ts';

const OWN_PATHS = [CONTENT_PATH, SCHEDULE_PATH];

/** Holds the live feeds and the open form, so that both outlast a move between its pages. */
export function FeedWorkspace(): ReactElement {
  const user = useUser();
  const { refresh, checkClock, serverNow } = useSession();
  const cache = useTopicCache();
  const [store] = useState(() => createFeedStore({ cache, userId: user.uid, now: serverNow }));
  useEffect(() => store.getState().sync(), [store]);
  useSpareFeeds(store);
  const feeds = useStore(store, (state) => state.list) ?? [];
  const selection = useSelection(feeds);
  const feedId = selection.selected?.id;
  useEffect(() => (feedId ? store.getState().open(feedId) : undefined), [store, feedId]);
  const feed = useStore(store, (state) => findFeed(state.feeds, feedId ?? ''));
  const connection = useStore(store, (state) => state.connection);
  const hasPending = useStore(store, (state) => state.pending.length > 0);
  const title = useMatch(SCHEDULE_PATH) ? t('Schedule') : t('Content');
  const look = useShopLook();
  const [draft, setDraft] = useState<Draft>();
  useOfferLink(feed, look, setDraft);

  const holdsWork = hasPending || (draft !== undefined && isChanged(draft));
  useLeaveGuard(holdsWork, OWN_PATHS);

  // Learning that the session has ended leads to the sign-in page, so that waits for unsaved work.
  const mayLeave = connection === 'signed-out' && !holdsWork;
  const isOtherBusiness = feed !== undefined && feed.businessName !== user.businessName;
  useEffect(() => {
    if (mayLeave || isOtherBusiness) void refresh();
  }, [mayLeave, isOtherBusiness, refresh]);

  // So that any form has its preview if the server goes away later.
  useEffect(() => void Promise.allSettled(CONTENT_TYPES.map(loadSlide)), []);

  // A phone may have set its clock while it slept.
  useEffect(() => {
    function onWake(): void {
      if (!document.hidden) void checkClock();
    }
    document.addEventListener('visibilitychange', onWake);
    return () => document.removeEventListener('visibilitychange', onWake);
  }, [checkClock]);

  const workspace: Workspace = {
    ...selection,
    store,
    feeds,
    feed,
    isFormOpen: draft !== undefined,
    create: (type, files) =>
      setDraft(feed && filledFrom(files, newDraft(type, feed, look.brand !== undefined))),
    edit: (item) => setDraft(feed && draftOf(ownItemOf(feed.items, item) ?? item, feed)),
  };

  return (
    <OwnerPage title={title}>
      <PreviewContext timeZone={feed?.timeZone}>
        <Outlet context={workspace} />
        {draft && (
          <ContentDialog key={draft.fields.type} store={store} draft={draft} setDraft={setDraft} />
        )}
      </PreviewContext>
    </OwnerPage>
  );
}
