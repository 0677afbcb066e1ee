import { identifyScreen, type Sockets } from '#server/platform/live/sockets.ts';
import { screenView, type Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { feedsOf } from '#shared/layouts/layout.ts';
import { revisionIn } from '#shared/programme/loops.ts';
import { diff, diffFields, type Patch } from '#shared/protocol/patch.ts';
import type { Screens } from './service.ts';

interface Dependencies {
  screens: Screens;
  layouts: Layouts;
  feeds: Feeds;
}

type Key = { businessId: string; shopId: string; layoutId: string };

/** A feed that went in the instant of an edit to the layout must not cost the other zones theirs. */
function unlessGone(error: unknown): undefined {
  if (error instanceof Refusal && error.code === 'feed-not-found') return undefined;
  throw error;
}

/** Sends a screen the feeds of its layout's zones, by their ids. */
export function serveLayoutFeeds({ displayTopic }: Sockets, dependencies: Dependencies): void {
  const { screens, layouts, feeds } = dependencies;

  // Each shop has a room, and most hold the very same feed, which is then compared only once.
  const compared = new WeakMap<object, { after: unknown; patch?: Patch }>();
  function diffFeed(before: unknown, after: unknown): Patch | undefined {
    if (!before || before === after) return diff(before, after);
    if (!compared.has(before) || compared.get(before)?.after !== after)
      compared.set(before, { after, patch: diff(before, after) });
    return compared.get(before)?.patch;
  }

  const topic = displayTopic({
    name: 'layout-feeds',
    async onRequest(socket): Promise<Key> {
      const { businessId, shopId, layoutId } = await screens.require(
        identifyScreen(socket).screenId,
      );
      return { businessId, shopId, layoutId: layoutId ?? '' };
    },
    dependsOn: ({ businessId, layoutId }) => (layoutId ? [businessId, layoutId] : []),
    async read({ businessId, shopId, layoutId }) {
      const layout = layoutId ? await layouts.find(layoutId) : undefined;
      const found = await Promise.all(
        (layout ? feedsOf(layout) : []).map((feedId) =>
          feeds.findForScreens(businessId, feedId, shopId).catch(unlessGone),
        ),
      );
      return Object.fromEntries(
        found.flatMap((feed): [string, Feed][] => (feed ? [[feed.id, feed]] : [])),
      );
    },
    isPatched: true,
    diff: (before, after) => diffFields(before, after, diffFeed),
  });

  layouts.news.on('changed', (layoutId) => topic.refresh(layoutId));
  feeds.news.on('stored', (record) =>
    topic.update(record.businessId, (held, { shopId }) => {
      const feed = held[record._id];
      const isNews = feed && revisionIn(record, shopId) > feed.revision;
      return isNews ? { ...held, [record._id]: screenView(record, shopId) } : held;
    }),
  );
}
