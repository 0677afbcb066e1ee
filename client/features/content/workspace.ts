import { useOutletContext } from 'react-router';
import type { Content } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { Selection } from './feeds/use-selection.ts';
import type { Feeds } from '#client/data/live/known-feeds.ts';
import type { FeedStore } from './feed-store.ts';

/** What the content page and the week view share. */
export interface Workspace extends Selection {
  store: FeedStore;
  feeds: Feeds;
  isFormOpen: boolean;
  create: (type: Content['type']) => void;
  edit: (item: FeedItem) => void;
}

export function useWorkspace(): Workspace {
  return useOutletContext<Workspace>();
}
