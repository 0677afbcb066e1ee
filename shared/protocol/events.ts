import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Menu } from '../catalogue/product.ts';
import type { RefusalBody } from '../core/refusal.ts';
import type { EditableFeed, Feed } from '../feed/feed.ts';
import type { Operation } from '../feed/operation.ts';
import type { Media } from '../media/media.ts';
import type { OrderQueue, PickupBoard } from '../orders/order.ts';
import type { PlayBatch, PlayReceipt } from '../reports/plays/batch.ts';
import type { ScreenReport } from '../screens/report.ts';
import type { Fleet, ScreenSetup } from '../screens/screen.ts';
import type { UrgentMessage } from '../screens/takeover.ts';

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
};

export type Revocation = 'screen-token-invalid' | 'screen-token-replaced';
export type Withdrawal = 'business-not-found' | 'feed-not-public';

export interface EventsToDisplay {
  /** On connect and after each change. Within one connection, the highest revision wins. */
  'feed-changed': (feed: Feed) => void;
  /** An anonymous display may no longer show its feed, and is about to be disconnected. */
  'feed-withdrawn': (reason: Withdrawal) => void;
  /** To an anonymous display, on connect if there are any and after each change. Newest first. */
  'takeovers-changed': (takeovers: UrgentMessage[]) => void;
  /** To a paired screen, on connect and after each change. It comes before a new feed does. */
  'screen-changed': (setup: ScreenSetup) => void;
  /** Its token has been revoked, and the connection is about to close. */
  'screen-removed': (reason: Revocation) => void;
  /** After `follow-menu`, and after each change. */
  'menu-changed': (menu: Menu) => void;
  /** After `follow-pickup`, and after each change. */
  'pickup-changed': (board: PickupBoard) => void;
}

export interface EventsFromDisplay {
  /** A display's own clock may be years out, so it asks for the server's. */
  'read-clock': (request: object, answer: Answer<{ now: number }>) => void;
  /** From a paired screen. It counts once, so send it again after any refusal but `invalid-input`. */
  'log-plays': (batch: PlayBatch, answer: Answer<PlayReceipt>) => void;
  /** From a paired screen. It needs no answer. */
  report: (report: ScreenReport, answer?: Answer<true>) => void;
  /** What its boards draw; for a kiosk, all. Ask on each connection, and with a new shop or feed. */
  'follow-menu': (request: object, answer: Answer<true>) => void;
  /** From a pickup screen, in the same way. */
  'follow-pickup': (request: object, answer: Answer<true>) => void;
  /** Whether this page may run the command. `pageId` is new each time that the page loads. */
  'claim-command': (
    request: { commandId: string; pageId: string },
    answer: Answer<boolean>,
  ) => void;
}

/** Editors are known by their session cookie. */
export interface EventsToEditor {
  /** For each of the business's feeds, the main one first. */
  'feed-changed': (feed: EditableFeed) => void;
  /** The feeds that exist, in order: after those on connect, and when one may have been removed. */
  'feeds-listed': (feedIds: string[]) => void;
  /** On connect, and in batches as shops, screens, takeovers and alerts change. */
  'fleet-changed': (fleet: Fleet) => void;
  /** As a conversion goes on, and on connect for each that is unfinished. */
  'media-changed': (media: Media) => void;
  /** These three come after their `follow-` event, and after each change. */
  'catalogue-changed': (catalogue: Catalogue) => void;
  'menu-changed': (menu: Menu) => void;
  'orders-changed': (queue: OrderQueue) => void;
}

export interface EventsFromEditor {
  /**
   * Answered once the change is durable. After `unavailable` or no answer, send it again.
   * With `userId`, it is refused as `unauthenticated` while anyone else is signed in.
   */
  'apply-operation': (
    request: { feedId: string; operation: Operation; userId?: string },
    answer: Answer<EditableFeed>,
  ) => void;
  /** Ask again on each connection. A socket follows one shop at a time. */
  'follow-catalogue': (request: object, answer: Answer<true>) => void;
  'follow-menu': (request: { shopId: string }, answer: Answer<true>) => void;
  'follow-orders': (request: { shopId: string }, answer: Answer<true>) => void;
}
