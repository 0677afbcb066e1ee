import { createStore, type StoreApi } from 'zustand/vanilla';
import { findFeed, withFeed, withNewer, type Feeds } from '#client/data/live/known-feeds.ts';
import { connectionFor, type Connection, type TopicCache } from '#client/data/live/topic-cache.ts';
import { createOutbox, type Edit } from '#client/data/outbox.ts';
import { verbatim } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { applyOperation } from '#shared/feed/apply-operation.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Operation } from '#shared/feed/operation.ts';
import type { Reply } from '#shared/protocol/events.ts';

const FORM_WAIT_MS = 4000;

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type Intention = WithoutId<Operation>;

interface FeedEdit extends Edit<Feeds> {
  /** It lands here or nowhere, whichever feed is selected by then. */
  feedId: string;
}

interface FeedState {
  connection: Connection;
  /** Changes that the server has not answered yet, oldest first. */
  pending: readonly FeedEdit[];
  /** What the user sees: `pending` applied to the cache's feeds. */
  feeds: Feeds;
  /** Shows a change at once. Resolves when it is saved, or with the reason why it was undone. */
  apply: (feedId: string, intention: Intention) => Promise<Refusal | undefined>;
  /** Takes in an HTTP reply, which may come before the socket tells of the same change. */
  learn: (feed: EditableFeed) => void;
  forget: (feedId: string) => void;
  /** Follows the server and sends it the changes, until the returned function is called. */
  sync: () => () => void;
}

export type FeedStore = StoreApi<FeedState>;

interface Dependencies {
  cache: TopicCache;
  userId: string;
  now: () => number;
  answerTimeoutMs?: number;
  firstRetryMs?: number;
}

export function createFeedStore(dependencies: Dependencies): FeedStore {
  const { cache, userId, now, answerTimeoutMs = 10_000, firstRetryMs } = dependencies;
  const outbox = createOutbox<Feeds, FeedEdit>(userId, firstRetryMs);
  const store = createStore<FeedState>(() => ({
    connection: 'connecting',
    pending: [],
    feeds: [],
    apply,
    learn: (feed) => changeCached((feeds) => withFeed(feeds, feed)),
    forget: (feedId) => changeCached((feeds) => feeds.filter(({ id }) => id !== feedId)),
    sync() {
      const stops = [outbox.open(), cache.follow('feeds'), cache.subscribe(readCache)];
      readCache();
      return () => stops.forEach((stop) => stop());
    },
  }));
  outbox.subscribe(({ shown = [], unsaved }) => store.setState({ feeds: shown, pending: unsaved }));

  function changeCached(change: (feeds: Feeds) => Feeds): void {
    const { values } = cache.getState();
    if (values.feeds) cache.setState({ values: { ...values, feeds: change(values.feeds) } });
  }

  function readCache(): void {
    const connection = connectionFor(cache.getState(), 'feeds');
    outbox.confirm(cache.getState().values.feeds);
    if (connection === store.getState().connection) return;
    store.setState({ connection });
    if (connection === 'online') outbox.resume();
  }

  function apply(feedId: string, intention: Intention): Promise<Refusal | undefined> {
    const madeAt = now();
    return outbox.add({
      feedId,
      apply(feeds, id) {
        const feed = findFeed(feeds, feedId);
        if (!feed) throw new Refusal('feed-not-found');
        const items = applyOperation(feed, { ...intention, id }, madeAt);
        return withNewer(feeds, { ...feed, items });
      },
      async send({ id }) {
        const reply = await ask(feedId, { ...intention, id });
        if (!reply) throw new Refusal('network-request-failed');
        if ('error' in reply) throw new Refusal(reply.error.code, verbatim(reply.error.message));
        // The reply is the whole feed, so there is no need to wait for the topic.
        changeCached((feeds) => withNewer(feeds, reply.result));
        return () => true;
      },
    });
  }

  /** The server's answer, or nothing if the connection or the time ran out first. */
  async function ask(
    feedId: string,
    operation: Operation,
  ): Promise<Reply<EditableFeed> | undefined> {
    // A closed socket would keep the request, and send it even after the person has left.
    if (store.getState().connection !== 'online' || !cache.socket.connected) return undefined;
    const reply: unknown = await cache.socket
      .timeout(answerTimeoutMs)
      .emitWithAck('apply-operation', { feedId, operation, userId })
      .catch(() => undefined);
    return reply as Reply<EditableFeed> | undefined;
  }

  return store;
}

/** The answer if it comes soon. A form then stops waiting, and leaves its change in the outbox. */
export function answerIfSoon(
  store: FeedStore,
  answer: Promise<Refusal | undefined>,
): Promise<Refusal | undefined> {
  const waitMs = store.getState().connection === 'online' ? FORM_WAIT_MS : 0;
  return Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, waitMs))]);
}
