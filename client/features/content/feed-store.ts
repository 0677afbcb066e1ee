import type { Socket } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { Refusal, type RefusalBody, type RefusalCode } from '#shared/core/refusal.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Operation } from '#shared/feed/operation.ts';
import type { Media } from '#shared/media/media.ts';
import type { EventsFromEditor, EventsToEditor, Reply } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';
import { attempt, onlyListed, withChange, withFeed, withNewer } from './known-feeds.ts';
import type { Change, Feeds } from './known-feeds.ts';

export type EditorSocket = Socket<EventsToEditor, EventsFromEditor>;
export type Connection = 'connecting' | 'online' | 'offline' | 'signed-out';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type Intention = WithoutId<Operation>;

interface Pending extends Change {
  settle: (refusal?: Refusal) => void;
}

export interface FeedState {
  connection: Connection;
  /** The newest that the server has sent of each feed, the main one first. */
  confirmed: Feeds;
  /** Changes that the server has not answered yet, oldest first. */
  pending: readonly Pending[];
  /** What the user sees: `pending` applied to `confirmed`. */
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
}

interface Dependencies {
  socket: EditorSocket;
  now: () => number;
  newId: () => string;
  answerTimeoutMs?: number;
  resendDelayMs?: number;
}

/** These are about the moment and not about the change, so it is kept and sent again. */
const PASSING: readonly RefusalCode[] = ['unavailable', 'too-many-requests', 'unauthenticated'];

export function createFeedStore(dependencies: Dependencies): StoreApi<FeedState> {
  const { socket, now, newId, answerTimeoutMs = 10_000, resendDelayMs = 1000 } = dependencies;
  const store = createStore<FeedState>(() => ({
    connection: 'connecting',
    confirmed: [],
    pending: [],
    feeds: [],
    uploads: {},
    apply,
    learn,
    forget,
  }));
  let sending = false;
  // A new connection starts afresh, since the server may have restored a backup or another business
  // may have signed in. Its feeds gather here, and take over once they have all come.
  let arriving: Feeds = [];

  function update(changes: Partial<FeedState>): void {
    const { confirmed, pending } = { ...store.getState(), ...changes };
    store.setState({ ...changes, feeds: pending.reduce(withChange, confirmed) });
    void sendNext();
  }

  function learn(feed: EditableFeed): void {
    update({ confirmed: withFeed(store.getState().confirmed, feed) });
  }

  function forget(feedId: string): void {
    update({ confirmed: store.getState().confirmed.filter(({ id }) => id !== feedId) });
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
    return socket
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

    sending = true;
    const reply = await ask(next);
    if (!reply || ('error' in reply && PASSING.includes(reply.error.code))) {
      await new Promise((resume) => setTimeout(resume, resendDelayMs));
      sending = false;
      return sendNext();
    }

    sending = false;
    const pending = store.getState().pending.slice(1);
    const { confirmed } = store.getState();
    update({
      pending,
      confirmed: 'error' in reply ? confirmed : withNewer(confirmed, reply.result),
    });
    next.settle('error' in reply ? new Refusal(reply.error.code, reply.error.message) : undefined);
  }

  socket.on('feed-changed', (feed) => {
    if (store.getState().connection === 'online') learn(feed);
    else arriving = withFeed(arriving, feed);
  });
  socket.on('feeds-listed', (feedIds) => {
    const { connection, confirmed } = store.getState();
    if (connection === 'online') return update({ confirmed: onlyListed(confirmed, feedIds) });
    // A list that was sent for a removal can overtake the feeds. Another then follows them.
    const arrived = onlyListed(arriving, feedIds);
    if (arrived.length === feedIds.length) update({ connection: 'online', confirmed: arrived });
  });
  socket.on('fleet-changed', (fleet) => store.setState({ fleet }));
  socket.on('catalogue-changed', (catalogue) => store.setState({ catalogue }));
  socket.on('media-changed', (media) => {
    store.setState(({ uploads }) => ({ uploads: { ...uploads, [media.url]: media } }));
  });
  socket.on('disconnect', (reason) => {
    arriving = [];
    const connection = reason === 'io client disconnect' ? 'connecting' : 'offline';
    update({ connection, fleet: undefined });
  });
  socket.on('connect_error', ({ data }: Error & { data?: RefusalBody }) => {
    update({ connection: data?.code === 'unauthenticated' ? 'signed-out' : 'offline' });
  });

  return store;
}
