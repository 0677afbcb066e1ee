import type { EditableFeed, Feed } from '../feed/feed.ts';
import type { Operation } from '../feed/operation.ts';
import type { Media } from '../media/media.ts';
import type { PlayBatch, PlayReceipt } from '../plays/batch.ts';
import type { RefusalBody } from './refusal.ts';

export const EDITOR_NAMESPACE = '/editor';

export type Reply<Result> = { result: Result } | { error: RefusalBody };
type Answer<Result> = (reply: Reply<Result>) => void;

/** Raised when a change to the display's events would break screens that run an older build. */
export const DISPLAY_PROTOCOL = 1;

/** Displays use the default namespace. A refused connection has a `RefusalBody` as its `data`. */
export interface DisplayAuth {
  business: string;
  /** Taken to be the server's own when absent. */
  protocol?: number;
}

export interface EventsToDisplay {
  /** On connect and after each change. Within one connection, the highest revision wins. */
  'feed-changed': (feed: Feed) => void;
}

export interface EventsFromDisplay {
  /** A display's own clock may be years out, so it asks for the server's. */
  'read-clock': (request: object, answer: Answer<{ now: number }>) => void;
  /** From a paired screen. It counts once, so send it again after any refusal but `invalid-input`. */
  'log-plays': (batch: PlayBatch, answer: Answer<PlayReceipt>) => void;
}

/** Editors are known by their session cookie. */
export interface EventsToEditor {
  'feed-changed': (feed: EditableFeed) => void;
  /** As a conversion goes on, and on connect for each that is unfinished. */
  'media-changed': (media: Media) => void;
}

export interface EventsFromEditor {
  /** Answered once the change is durable. After `unavailable` or no answer, send it again. */
  'apply-operation': (
    request: { feedId: string; operation: Operation },
    answer: Answer<EditableFeed>,
  ) => void;
}
