import { mayEditFeed, type Reach } from '../identity/permissions.ts';
import { feedsOf, type Layout } from './layout.ts';

/** Someone who has limits knows, and may give to a screen, only layouts made of their own feeds. */
export function mayUseLayout(reach: Reach, layout: Pick<Layout, 'zones'>): boolean {
  return feedsOf(layout).every((feedId) => mayEditFeed(reach, feedId));
}
