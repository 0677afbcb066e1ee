import type { BrandState } from '../brand/brand.ts';
import type { CallQueue, CallScreen, ShopCalls } from '../calls/call.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Menu } from '../catalogue/product.ts';
import type { RefusalBody } from '../core/refusal.ts';
import type { EditableFeed, Feed, ListedFeed } from '../feed/feed.ts';
import type { Operation } from '../feed/operation.ts';
import type { BusinessFacts } from '../identity/auth.ts';
import type { Layout } from '../layouts/layout.ts';
import type { LibraryState } from '../media/library.ts';
import type { Media } from '../media/media.ts';
import type { StripMessage } from '../messages/message.ts';
import type { MessageScreens } from '../messages/screens.ts';
import type { ShownMessage } from '../messages/shown.ts';
import type { BoughtTogether } from '../orders/bought-together.ts';
import type { ComingDay, ComingUp } from '../orders/coming-up.ts';
import type { OrderQueue, PickupBoard } from '../orders/order.ts';
import type { PlayBatch, PlayReceipt } from '../reports/plays/batch.ts';
import type { FirstStepsState } from '../samples/first-steps.ts';
import type { FeedReceipt } from '../screens/delivery.ts';
import type { ScreenLook } from '../screens/look.ts';
import type { ScreenGroups } from '../screens/named-screens.ts';
import type { ClockReply } from '../screens/pace.ts';
import type { ScreenReport } from '../screens/report.ts';
import type { Fleet, ScreenSetup } from '../screens/screen.ts';
import type { Shop } from '../screens/shop.ts';
import type { Survey } from '../screens/survey.ts';
import type { UrgentMessage } from '../screens/takeover.ts';
import type { SourceCopies } from '../sources/entries.ts';
import type { SourceWithCopy } from '../sources/source.ts';
import type { Wall, WallScreen } from '../walls/wall.ts';
import type { Patch } from './patch.ts';

export const EDITOR_NAMESPACE = '/editor';

export type Reply<Result> = { result: Result } | { error: RefusalBody };
type Answer<Result> = (reply: Reply<Result>) => void;

/** Raised when a change to the display's events would break screens that run an older build. */
export const DISPLAY_PROTOCOL = 1;

/** Displays use the default namespace. A refused connection has a `RefusalBody` as its `data`. */
export type DisplayAuth = ({ business: string } | { screenToken: string }) & {
  /** Taken to be the server's own when absent. */
  protocol?: number;
  /** An anonymous display that holds some asks to be sent the list even if it is empty. */
  hasTakeovers?: boolean;
  /** The same for `messages`, from any display. */
  hasMessages?: boolean;
  /** Asks for the topic `look`, with the `version` of the one that it holds, or an empty string. */
  look?: string;
  /** Asks for `<topic>-patched` in place of each whole value after the first. Editors may too. */
  patches?: boolean;
  /** The language of refusals, such as `de-AT`. Editors may name one too. English when absent. */
  locale?: string;
};

export type Revocation = 'screen-token-invalid' | 'screen-token-replaced';
export type Withdrawal = 'business-not-found' | 'feed-not-public';

/** What a display can follow. */
export interface DisplayTopics {
  /** Unasked. Within one connection, the highest revision wins. */
  feed: Feed;
  /** Unasked, to an anonymous display. Newest first. */
  takeovers: UrgentMessage[];
  /** Unasked, to all but kiosks. Newest first, and some may have expired. */
  messages: ShownMessage[];
  /** Unasked, to a paired screen. It comes before a new feed does. */
  screen: ScreenSetup;
  /** The feeds of a paired screen's zones, by id. Ask again with a new shop or layout. */
  'layout-feeds': Record<string, Feed>;
  /** Asked for in `auth`. Its shop's; for an anonymous display, the first shop's. */
  look: ScreenLook;
  /** What its boards draw; for a kiosk, all. Ask again with a new shop or feeds. */
  menu: Menu;
  /** What its agendas, news and strip draw. Ask again with new feeds or headlines. */
  sources: SourceCopies;
  /** Unasked, to a paired display or pickup screen, once its shop has used calls. */
  calls: ShopCalls | null;
  /** For a pickup screen, or one with a pickup zone. Ask again with a new shop. */
  pickup: PickupBoard;
  /** For a kiosk, from its shop's recent orders. Ask again with a new shop. */
  'bought-together': BoughtTogether;
}

/** What an editor can follow. Editors are known by their session cookie. */
export interface EditorTopics {
  /** Unasked, the main one first. Without patches, as `feed-changed` and `feeds-listed`. */
  feeds: readonly EditableFeed[];
  /** With `feeds: false` in its `auth`, a client is spared `feeds`, and follows these two instead. */
  'feed-list': readonly ListedFeed[];
  /** Asked for with `{ feedId? }`, which is the first in the list when absent. */
  'open-feed': EditableFeed;
  /** Unasked, as one `media-changed` for each upload that is being converted. */
  media: readonly Media[];
  /** Unasked, and only to those who take no patches. */
  fleet: Fleet;
  /** Asked for with a `SurveyRequest`. */
  survey: Survey;
  'first-steps': FirstStepsState;
  receipts: { screenCount: number; feeds: FeedReceipt[] };
  shops: Shop[];
  /** Those that are running, newest first. Some may have expired since. */
  messages: StripMessage[];
  'message-screens': MessageScreens;
  brand: BrandState;
  library: LibraryState;
  catalogue: Catalogue;
  sources: SourceWithCopy[];
  layouts: Layout[];
  /** The screens that have each layout, by its id. */
  'layout-uses': ScreenGroups<string>;
  /** As screens are sent them. Asked for with `{ feedIds, isStill? }`; a still has one item. */
  'zone-feeds': Feed[];
  business: BusinessFacts;
  walls: { walls: Wall[]; panels: WallScreen[] };
  /** These are asked for with `{ shopId }`. */
  menu: Menu;
  orders: OrderQueue;
  'call-queue': CallQueue;
  'call-screens': CallScreen[];
  'wall-screens': WallScreen[];
  'coming-up': ComingUp;
  /** Asked for with `{ shopId, date, page? }`. */
  'coming-day': ComingDay;
}

/** A `sequence` comes only to those who asked for patches, and each patch has the next. */
export type TopicEvents<Topics> = {
  [Name in keyof Topics & string as `${Name}-changed`]: (
    value: Topics[Name],
    sequence?: number,
  ) => void;
} & Record<`${keyof Topics & string}-patched`, (patch: Patch, sequence: number) => void>;

/** Ask again on each connection. A second request for a topic takes the place of the first. */
export type TopicRequests<Name extends string> = Record<
  `follow-${Name}`,
  (request: object, answer: Answer<true>) => void
> & { unfollow: (request: { topic: Name }, answer?: Answer<true>) => void };

export interface EventsToDisplay extends TopicEvents<DisplayTopics> {
  /** An anonymous display may no longer show its feed, and is about to be disconnected. */
  'feed-withdrawn': (reason: Withdrawal) => void;
  /** A screen's token has been revoked, and the connection is about to close. */
  'screen-removed': (reason: Revocation) => void;
}

export interface EventsFromDisplay extends TopicRequests<
  Exclude<keyof DisplayTopics, 'feed' | 'takeovers' | 'messages' | 'screen' | 'look' | 'calls'>
> {
  /** A display's own clock may be years out, so it asks for the server's. */
  'read-clock': (request: object, answer: Answer<ClockReply>) => void;
  /** From a paired screen. It counts once, so send it again after any refusal but `invalid-input`. */
  'log-plays': (batch: PlayBatch, answer: Answer<PlayReceipt>) => void;
  /** From a paired screen. It needs no answer. */
  report: (report: ScreenReport, answer?: Answer<true>) => void;
  /** Whether this page may run the command. `pageId` is new each time that the page loads. */
  'claim-command': (
    request: { commandId: string; pageId: string },
    answer: Answer<boolean>,
  ) => void;
}

type AskedTopics = Omit<EditorTopics, 'feeds' | 'media' | 'fleet'>;

export interface EventsToEditor extends TopicEvents<Omit<EditorTopics, 'media' | 'fleet'>> {
  /** For each of the business's feeds, the main one first. */
  'feed-changed': (feed: EditableFeed) => void;
  /** The feeds that exist, in order: after those on connect, and when one may have been removed. */
  'feeds-listed': (feedIds: string[]) => void;
  'fleet-changed': (fleet: Fleet) => void;
  /** As a conversion goes on, and on connect for each that is unfinished. */
  'media-changed': (media: Media) => void;
}

export interface EventsFromEditor extends TopicRequests<keyof AskedTopics> {
  /**
   * Answered once the change is durable. After `unavailable` or no answer, send it again.
   * With `userId`, it is refused as `unauthenticated` while anyone else is signed in.
   */
  'apply-operation': (
    request: { feedId: string; operation: Operation; userId?: string },
    answer: Answer<EditableFeed>,
  ) => void;
}
