import { createStore, type StoreApi } from 'zustand/vanilla';
import { findFeed, withFeed, withNewer, type Feeds } from '#client/data/live/known-feeds.ts';
import { connectionFor, type Connection, type TopicCache } from '#client/data/live/topic-cache.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { Refusal, type RefusalCode } from '#shared/core/refusal.ts';
import { applyOperation } from '#shared/feed/apply-operation.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Operation } from '#shared/feed/operation.ts';
import type { Media } from '#shared/media/media.ts';
import type { Reply } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type Intention = WithoutId<Operation>;

interface Change {
  /** It lands here or nowhere, whichever feed is selected or business signed in by then. */
  feedId: string;
  operation: Operation;
  madeAt: number;
}

interface Pending extends Change {
  settle: (refusal?: Refusal) => void;
}

export interface FeedState {
  connection: Connection;
  /** Changes that the server has not answered yet, oldest first. */
  pending: readonly Pending[];
  /** What the user sees: `pending` applied to the cache's feeds. */
  feeds: Feeds;
  /** The screens, as far as this connection has told of them. */
  fleet?: Fleet;
  /** What boards draw, and items are linked to. The last one stays while the connection is down. */
  catalogue?: Catalogue;
  /** The latest news of each conversion, by the file's address. */
  uploads: Readonly<Record<string, Media>>;
  /** Shows a change at once. Resolves when it is saved, or with the reason why it was undone. */
  apply: (feedId: string, intention: Intention) => Promise<Refusal | undefined>;
  /** Takes in a feed that the server has sent by other means than the socket. */
  learn: (feed: EditableFeed) => void;
  forget: (feedId: string) => void;
  /** Follows the server and sends it the changes, until the returned function is called. */
  sync: () => () => void;
}

interface Dependencies {
  cache: TopicCache;
  now: () => number;
  newId: () => string;
  answerTimeoutMs?: number;
  resendDelayMs?: number;
}

/** These are about the moment and not about the change, so it is kept and sent again. */
const TEMPORARY: readonly RefusalCode[] = ['unavailable', 'too-many-requests', 'unauthenticated'];

export function createFeedStore(dependencies: Dependencies): StoreApi<FeedState> {
  const { cache, now, newId, answerTimeoutMs = 10_000, resendDelayMs = 1000 } = dependencies;
  const store = createStore<FeedState>(() => ({
    connection: 'connecting',
    pending: [],
    feeds: [],
    uploads: {},
    apply,
    learn: (feed) => changeCached((feeds) => withFeed(feeds, feed)),
    forget: (feedId) => changeCached((feeds) => feeds.filter(({ id }) => id !== feedId)),
    sync,
  }));
  let confirmed: Feeds = [];
  let sending = false;

  function update(changes: Partial<FeedState>): void {
    const { pending = store.getState().pending } = changes;
    store.setState({ ...changes, feeds: pending.reduce(withChange, confirmed) });
    void sendNext();
  }

  function changeCached(change: (feeds: Feeds) => Feeds): void {
    const { values } = cache.getState();
    if (values.feeds) cache.setState({ values: { ...values, feeds: change(values.feeds) } });
  }

  function readCache(): void {
    const state = cache.getState();
    const { feeds = confirmed, fleet, catalogue, media = {} } = state.values;
    confirmed = feeds;
    update({
      connection: connectionFor(state, 'feeds'),
      fleet: state.current.fleet ? fleet : undefined,
      catalogue,
      uploads: media,
    });
  }

  function sync(): () => void {
    const stops = [cache.follow('feeds'), cache.follow('catalogue'), cache.subscribe(readCache)];
    readCache();
    return () => {
      for (const stop of stops) stop();
      // The socket outlives the page, but changes that the user chose to discard must not be sent.
      store.setState({ connection: 'connecting' });
    };
  }

  async function apply(feedId: string, intention: Intention): Promise<Refusal | undefined> {
    const { feeds, pending } = store.getState();
    const change = { feedId, operation: { ...intention, id: newId() }, madeAt: now() };
    const tried = attempt(feeds, change);
    if (tried instanceof Refusal) return tried;
    return new Promise((settle) => update({ pending: [...pending, { ...change, settle }] }));
  }

  /** The server's answer, or nothing if the connection or the time ran out first. */
  function ask({ feedId, operation }: Pending): Promise<Reply<EditableFeed> | undefined> {
    return cache.socket
      .timeout(answerTimeoutMs)
      .emitWithAck('apply-operation', { feedId, operation })
      .catch(() => undefined);
  }

  // One at a time: a move must not overtake the add that it refers to.
  async function sendNext(): Promise<void> {
    const {
      connection,
      pending: [next],
    } = store.getState();
    if (sending || !next || connection !== 'online') return;
    // While the cache reconnects on purpose, the socket would queue it and send it even if discarded.
    if (!cache.socket.connected) return;

    sending = true;
    const reply = await ask(next);
    if (!reply || ('error' in reply && TEMPORARY.includes(reply.error.code))) {
      await new Promise((resume) => setTimeout(resume, resendDelayMs));
      sending = false;
      return sendNext();
    }

    if ('result' in reply) changeCached((feeds) => withNewer(feeds, reply.result));
    sending = false;
    update({ pending: store.getState().pending.slice(1) });
    next.settle('error' in reply ? new Refusal(reply.error.code, reply.error.message) : undefined);
  }

  return store;
}

// A change that no longer fits is left out here. The server's answer to it tells the user why.
function withChange(feeds: Feeds, change: Change): Feeds {
  const changed = attempt(feeds, change);
  return changed instanceof Refusal ? feeds : withNewer(feeds, changed);
}

function attempt(feeds: Feeds, change: Change): EditableFeed | Refusal {
  const feed = findFeed(feeds, change.feedId);
  if (!feed) return new Refusal('feed-not-found');
  try {
    return { ...feed, items: applyOperation(feed, change.operation, change.madeAt) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
