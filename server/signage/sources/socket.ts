import type { Screens } from '#server/fleet/screens/service.ts';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import {
  claimsToBeScreen,
  editorWho,
  identifyScreen,
  KEEPS_TO_LIMITS,
} from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import { publicView, screenView, type Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { isLimited, reachOf } from '#shared/identity/permissions.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { feedsPlayedBy } from '#shared/screens/played-feeds.ts';
import type { SourceCopies } from '#shared/sources/entries.ts';
import { copyShownBy, type SourceUse } from '#shared/sources/shown.ts';
import type { Reader, SourceLimits } from './limits.ts';
import type { Sources } from './service.ts';

/** How long a display can play on without news. A stranger is told less of what is to come. */
const HORIZON_MS = { paired: 7 * DAY_MS, anonymous: DAY_MS };
/** A preview may take either face. */
const EVERY_USE: Omit<SourceUse, 'sourceId'>[] = [{ face: 'list' }, { face: 'room' }];
/** A layout's strip runs as many headlines as a slide of this length shows. */
const STRIP_SECONDS = 20;

interface Dependencies {
  sources: Sources;
  limits: SourceLimits;
  feeds: Feeds;
  layouts: Layouts;
  screens: Screens;
}

type Key = { businessId: string; feedIds?: string[]; stripSourceId?: string; businessKey?: string };

function usesIn(items: readonly FeedItem[]): SourceUse[] {
  return items.flatMap(({ content }) => {
    if (!('sourceId' in content)) return [];
    const { sourceId, face, durationSeconds }: SourceUse = content;
    return { sourceId, face, durationSeconds };
  });
}

/** A display is sent what its items and its strip draw, and nothing of other sources. */
export function serveDisplays({ displayTopic }: SocketContext, dependencies: Dependencies): void {
  const { sources, feeds, layouts, screens } = dependencies;
  const drawnFor = new WeakMap<Key, Map<string, string>>();

  const topic = displayTopic({
    name: 'sources',
    async onRequest(socket): Promise<Key> {
      if (!claimsToBeScreen(socket)) {
        const businessKey = businessKeyOf(socket);
        return { businessId: await feeds.businessIdOf(businessKey), businessKey };
      }
      const screen = await screens.require(identifyScreen(socket).screenId);
      const layout = screen.layoutId ? await layouts.find(screen.layoutId) : undefined;
      const feedIds = feedsPlayedBy(screen, layout).toSorted();
      return { businessId: screen.businessId, feedIds, stripSourceId: layout?.strip?.sourceId };
    },
    dependsOn: ({ businessId, businessKey = '', feedIds = [businessKey] }) => [
      businessId,
      ...feedIds,
    ],
    async read(key) {
      const { businessId, feedIds, stripSourceId, businessKey = '' } = key;
      const played: [string, FeedItem[]][] = feedIds
        ? [...(await feeds.itemsForScreens(feedIds))]
        : [[businessKey, (await feeds.publicSideOf(businessKey)).items]];
      drawnFor.set(key, new Map(played.map(([id, items]) => [id, JSON.stringify(usesIn(items))])));
      const uses = played.flatMap(([, items]) => usesIn(items));
      if (stripSourceId) uses.push({ sourceId: stripSourceId, durationSeconds: STRIP_SECONDS });
      const now = Date.now();
      const horizon = now + HORIZON_MS[feedIds ? 'paired' : 'anonymous'];
      const copies: SourceCopies = {};
      const reading = [...new Set(uses.map(({ sourceId }) => sourceId))]
        .toSorted()
        .map(async (id) => {
          const copy = await sources.copyOf(businessId, id);
          const own = uses.filter(({ sourceId }) => sourceId === id);
          if (copy) copies[id] = copyShownBy(own, copy, now, horizon);
        });
      await Promise.all(reading);
      return copies;
    },
    isPatched: true,
  });

  /** Most edits to a feed leave its sources alone, and most feeds have no followers here. */
  function review(id: string, itemsNow: () => FeedItem[]): void {
    let isStale = false;
    topic.update(id, (copies, key) => {
      isStale ||= drawnFor.get(key)?.get(id) !== JSON.stringify(usesIn(itemsNow()));
      return copies;
    });
    if (isStale) topic.refresh(id);
  }

  sources.changes.on('changed', topic.refresh);
  feeds.news.on('stored', (record) => {
    review(record._id, () => screenView(record).items);
    if (record.isMain)
      review(record.businessKey, () => (record.isPublic ? publicView(record).items : []));
  });
}

export function serveEditors(
  { editorTopic, identifyEditor }: SocketContext,
  { sources, limits, feeds }: Dependencies,
): void {
  const editor = editorWho(identifyEditor, 'edit-content', KEEPS_TO_LIMITS);
  const topic = editorTopic({
    name: 'sources',
    async onRequest(socket): Promise<Reader> {
      const member = await editor(socket);
      return { ...reachOf(member), ...(isLimited(member) && { userId: member.userId }) };
    },
    dependsOn: (reader) => [reader.businessId, ...(reader.limits?.feedIds ?? [])],
    async read(reader) {
      const now = Date.now();
      return (await limits.listFor(reader)).map((source) => {
        if (source.kind === 'news') return source;
        const uses = EVERY_USE.map((use) => ({ ...use, sourceId: source.id }));
        return { ...source, copy: copyShownBy(uses, source.copy, now, now + HORIZON_MS.anonymous) };
      });
    },
    isPatched: true,
    restMs: 200,
  });
  sources.changes.on('changed', topic.refresh);
  feeds.news.on('stored', ({ _id }) => topic.refresh(_id));
  sources.removals.on('removed', (id) =>
    topic.refreshWhere((all) => all.some((each) => each.id === id)),
  );
}
