import type { Socket } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { applyOperation } from '#shared/feed/apply-operation.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { Operation } from '#shared/feed/operation.ts';
import type { Media } from '#shared/media/media.ts';
import type { EventsFromEditor, EventsToEditor, Reply } from '#shared/protocol/events.ts';
import { Refusal, type RefusalBody, type RefusalCode } from '#shared/protocol/refusal.ts';

export type EditorSocket = Socket<EventsToEditor, EventsFromEditor>;
export type Connection = 'connecting' | 'online' | 'offline' | 'signed-out';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;
export type Intention = WithoutId<Operation>;

interface Pending {
  /** If another business signs in meanwhile, the change must not land in its feed. */
  feedId: string;
  operation: Operation;
  madeAt: number;
  settle: (refusal?: Refusal) => void;
}

export interface FeedState {
  connection: Connection;
  /** The newest feed that the server has sent. */
  confirmed?: EditableFeed;
  /** Changes that the server has not answered yet, oldest first. */
  pending: readonly Pending[];
  /** What the user sees: `pending` applied to `confirmed`. */
  feed?: EditableFeed;
  /** The latest news of each conversion, by the file's address. */
  uploads: Readonly<Record<string, Media>>;
  /** Shows a change at once. Resolves when it is saved, or with the reason why it was undone. */
  apply: (intention: Intention) => Promise<Refusal | undefined>;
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
    pending: [],
    uploads: {},
    apply,
  }));
  let sending = false;

  function update(changes: Partial<FeedState>): void {
    const { confirmed, pending } = { ...store.getState(), ...changes };
    store.setState({ ...changes, feed: confirmed && pending.reduce(withPending, confirmed) });
    void sendNext();
  }

  async function apply(intention: Intention): Promise<Refusal | undefined> {
    const { feed, pending } = store.getState();
    if (!feed) return new Refusal('unavailable');
    const change = { feedId: feed.id, operation: { ...intention, id: newId() }, madeAt: now() };
    const tried = attempt(feed, change);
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
    update('error' in reply ? { pending } : { pending, confirmed: newest(reply.result) });
    next.settle('error' in reply ? new Refusal(reply.error.code, reply.error.message) : undefined);
  }

  function newest(feed: EditableFeed): EditableFeed {
    const { confirmed } = store.getState();
    return confirmed && confirmed.revision > feed.revision ? confirmed : feed;
  }

  socket.on('feed-changed', (feed) => {
    // A connection's first feed always counts, since the server may have restored a backup.
    const isFirst = store.getState().connection !== 'online';
    update({ connection: 'online', confirmed: isFirst ? feed : newest(feed) });
  });
  socket.on('media-changed', (media) => {
    store.setState(({ uploads }) => ({ uploads: { ...uploads, [media.url]: media } }));
  });
  socket.on('disconnect', (reason) => {
    update({ connection: reason === 'io client disconnect' ? 'connecting' : 'offline' });
  });
  socket.on('connect_error', ({ data }: Error & { data?: RefusalBody }) => {
    update({ connection: data?.code === 'unauthenticated' ? 'signed-out' : 'offline' });
  });

  return store;
}

// A change that no longer fits is left out here. The server's answer to it tells the user why.
function withPending(feed: EditableFeed, change: Pending): EditableFeed {
  const changed = change.feedId === feed.id ? attempt(feed, change) : feed;
  return changed instanceof Refusal ? feed : changed;
}

function attempt(feed: EditableFeed, change: Omit<Pending, 'settle'>): EditableFeed | Refusal {
  try {
    return { ...feed, items: applyOperation(feed, change.operation, change.madeAt) };
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
