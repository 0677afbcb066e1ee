import type { Steps } from '../core/steps.ts';
import type { EditableFeed, Feed } from '../feed/feed.ts';
import { groupScreens, type ScreenGroups } from './named-screens.ts';
import { feedIdsOf, reportOnFeed } from './played-feeds.ts';
import type { Fleet, Screen } from './screen.ts';

export type Delivery = 'live' | 'offline' | 'downloading' | 'waiting';

/** One that shows only numbers can never be behind with a feed. */
export function playsFeed(screen: Screen): boolean {
  return feedIdsOf(screen).length > 0;
}

/** What receipts need to know of a feed. */
export interface FeedProgress extends Pick<
  EditableFeed,
  'id' | 'name' | 'isPublic' | 'revision' | 'commonRevision'
> {
  hasItems: boolean;
  /** The other feeds whose items it plays. */
  plays: string[];
  /** One of those has an edit that this revision does not have yet. */
  isBehind: boolean;
}

type Due = Pick<FeedProgress, 'id' | 'revision' | 'commonRevision'> & { isBehind?: boolean };

/** A screen counts as live only once it holds the revision and that revision's files. */
export function deliveryTo(screen: Screen, feed: Due): Delivery {
  const { online, zoneFeeds, report } = screen;
  if (!online) return 'offline';
  if (!playsFeed(screen)) return 'live';
  const revision = (zoneFeeds ? zoneFeeds.find(({ id }) => id === feed.id) : screen)?.revision;
  const downloads = (zoneFeeds ? reportOnFeed(report, feed.id) : report)?.downloads;
  const due = feed.commonRevision ?? feed.revision;
  if (!downloads || (revision ?? -1) < due || feed.isBehind) return 'waiting';
  return downloads.held >= downloads.total || downloads.isStreaming ? 'live' : 'downloading';
}

const WORST_FIRST = ['waiting', 'downloading'] as const;

/** A screen is as far behind as the worst of these feeds. One that is not known is awaited. */
export function deliveryOfAll(screen: Screen, feeds: (Due | undefined)[]): Delivery {
  if (!screen.online) return 'offline';
  const each = feeds.map((feed) => (feed ? deliveryTo(screen, feed) : 'waiting'));
  return WORST_FIRST.find((delivery) => each.includes(delivery)) ?? 'live';
}

/** How far one revision of a feed has got with the screens that play it. */
export interface FeedReceipt extends Pick<Feed, 'id' | 'revision'> {
  deliveries: ScreenGroups<Delivery>;
}

/** A screen counts once for each feed that it plays, and for each that those include. */
export function* receiptsFor(
  { shops, screens }: Fleet,
  feeds: FeedProgress[],
  wanted = feeds,
): Steps<FeedReceipt[]> {
  const byId = new Map(feeds.map((feed) => [feed.id, feed]));
  const playersOf = new Map(wanted.map(({ id }): [string, Screen[]] => [id, []]));
  const feedsOn = (screen: Screen): FeedProgress[] =>
    feedIdsOf(screen)
      .map((feedId) => byId.get(feedId))
      .filter((feed) => feed !== undefined);

  for (const screen of screens) {
    for (const { id, plays } of feedsOn(screen)) {
      for (const feedId of [id, ...plays]) {
        const players = playersOf.get(feedId);
        if (players?.at(-1) !== screen) players?.push(screen);
      }
    }
    yield;
  }

  const receipts: FeedReceipt[] = [];
  for (const { id, revision } of wanted) {
    const deliveries = yield* groupScreens(
      { shops, screens: playersOf.get(id) ?? [] },
      (screen) => {
        const carriers = feedsOn(screen).filter(
          (feed) => feed.id === id || feed.plays.includes(id),
        );
        return deliveryOfAll(screen, carriers);
      },
    );
    receipts.push({ id, revision, deliveries });
  }
  return receipts;
}
