import { useOutletContext } from 'react-router';
import type { Content } from '#shared/feed/content.ts';
import type { EditableFeed, FeedItem } from '#shared/feed/feed.ts';
import type { FeedStore } from './use-feed-store.ts';

/** What the content page and the week view share. */
export interface Workspace {
  store: FeedStore;
  feed?: EditableFeed;
  isFormOpen: boolean;
  create: (type: Content['type']) => void;
  edit: (item: FeedItem) => void;
}

export function useWorkspace(): Workspace {
  return useOutletContext<Workspace>();
}
