import type { Model } from 'mongoose';
import { revisionIn } from '#shared/programme/loops.ts';
import type { Screen } from '#shared/screens/screen.ts';
import type { FeedRecord } from './model.ts';
import type { ReviseFeed } from './writer.ts';

type Holder = Pick<Screen, 'feedId' | 'shopId' | 'revision' | 'zoneFeeds'>;

/** Where paired screens are in a feed, as opposed to what is in it. */
export interface ScreenLoops {
  /** For a screen that changes shop, whose revision must not go back. */
  renew: (businessId: string, feedId: string) => Promise<unknown>;
  /** Has the feed's paired screens show an item now, if it is on air, and play on from there. */
  cutTo: (businessId: string, feedId: string, itemId: string) => Promise<unknown>;
  /** Credits each screen with the later revisions of its feeds that did not concern its shop. */
  creditRevisions: <Each extends Holder>(businessId: string, screens: Each[]) => Promise<Each[]>;
}

export function createScreenLoops(model: Model<FeedRecord>, revise: ReviseFeed): ScreenLoops {
  return {
    renew: (businessId, feedId) =>
      revise(businessId, feedId, async ({ loops }) =>
        Object.keys(loops.shops).length > 0 ? {} : undefined,
      ),

    cutTo: (businessId, feedId, cutTo) => revise(businessId, feedId, async () => ({ cutTo })),

    async creditRevisions(businessId, screens) {
      const restocked = await model
        .find({ businessId, 'loops.commonRevision': { $exists: true } }, 'revision loops')
        .lean();
      const feeds = new Map(restocked.map((feed) => [feed._id, feed]));
      return screens.map((screen) => {
        function credited(feedId: string, held: number | null): number | null {
          const feed = feeds.get(feedId);
          return feed && held === revisionIn(feed, screen.shopId) ? feed.revision : held;
        }
        const zoneFeeds = screen.zoneFeeds?.map(({ id, revision }) => ({
          id,
          revision: credited(id, revision),
        }));
        const revision = credited(zoneFeeds?.[0]?.id ?? screen.feedId, screen.revision);
        return { ...screen, revision, zoneFeeds };
      });
    },
  };
}
