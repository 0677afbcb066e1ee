import { nanoid } from 'nanoid';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Refusal, type RefusalCode } from '#shared/core/refusal.ts';
import { createRetry } from './retry.ts';

const ANSWER_MS = 20_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;

/** These are about the moment and not about the edit, so it is kept and sent again. */
const TEMPORARY: readonly RefusalCode[] = [
  'network-request-failed',
  'unavailable',
  'too-many-requests',
  'unauthenticated',
];

export interface Delivery {
  /** The same for every copy of an edit, so that the server applies it once. */
  id: string;
  /** Tabs share a cookie. The server takes the edit only while this user is the one signed in. */
  userId: string;
  /** Aborted when the answer is overdue, or the person leaves. */
  signal: AbortSignal;
}

export interface Edit<Value> {
  /** May throw a `Refusal`. It may be given a value that has the edit already. */
  apply: (value: Value, id: string) => Value;
  /** Rejects with a `Refusal`, or resolves with a test of whether a value has the saved edit. */
  send: (delivery: Delivery) => Promise<(value: Value) => boolean>;
}

export interface OutboxState<Value, Each> {
  /** The confirmed value, with the edits that it does not have yet. */
  shown?: Value;
  /** The edits that the server has not answered, oldest first. */
  unsaved: readonly Each[];
}

export interface Outbox<Value, Each> extends StoreApi<OutboxState<Value, Each>> {
  /** Shows an edit at once. Resolves when it is saved, or with the reason why it was undone. */
  add: (edit: Each) => Promise<Refusal | undefined>;
  /** Takes the topic's latest value. */
  confirm: (value: Value | undefined) => void;
  /** To be called when the topic has come on a new connection. */
  resume: () => void;
  /** Sends until the returned function is called. That drops what is unsaved, and tells nobody. */
  open: () => () => void;
}

/** Carries one user's edits to one topic, from the page that shows it to the server. */
export function createOutbox<Value, Each extends Edit<Value> = Edit<Value>>(
  userId: string,
  firstRetryMs = FIRST_RETRY_MS,
): Outbox<Value, Each> {
  type Entry = { id: string; edit: Each };
  const store = createStore<OutboxState<Value, Each>>(() => ({ unsaved: [] }));
  const retry = createRetry(sendNext, firstRetryMs, LONGEST_RETRY_MS);
  let confirmed: Value | undefined;
  /** A reply can overtake the topic, and the old value must not show in between. */
  let saved: (Entry & { isIn: (value: Value) => boolean })[] = [];
  let queue: (Entry & { settle: (refusal?: Refusal) => void })[] = [];
  let sending: AbortController | undefined;
  let isOpen = false;

  function attempt(value: Value, { id, edit }: Entry): Value | Refusal {
    try {
      return edit.apply(value, id);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  // An edit that no longer fits is left out. The server's answer to it tells the user why.
  function withEdit(value: Value, entry: Entry): Value {
    const tried = attempt(value, entry);
    return tried instanceof Refusal ? value : tried;
  }

  function publish(): void {
    saved = saved.filter(({ isIn }) => confirmed && !isIn(confirmed));
    store.setState({
      shown: confirmed && [...saved, ...queue].reduce<Value>(withEdit, confirmed),
      unsaved: queue.map(({ edit }) => edit),
    });
  }

  // One at a time: a move must not overtake the add that it refers to.
  async function sendNext(): Promise<void> {
    const [next] = queue;
    if (sending || !next) return;
    sending = new AbortController();
    const overdue = setTimeout(() => sending?.abort(), ANSWER_MS);
    const outcome = await next.edit
      .send({ id: next.id, userId, signal: sending.signal })
      .catch((error: unknown) => (error instanceof Refusal ? error : new Refusal('internal')));
    clearTimeout(overdue);
    sending = undefined;
    // It was dropped while it was on its way.
    if (queue[0] !== next) return sendNext();

    const isRefused = outcome instanceof Refusal;
    if (isRefused && TEMPORARY.includes(outcome.code)) return retry.later();
    retry.reset();
    queue = queue.slice(1);
    if (!isRefused) saved.push({ ...next, isIn: outcome });
    publish();
    next.settle(isRefused ? outcome : undefined);
    return sendNext();
  }

  return {
    ...store,
    add: (edit) =>
      new Promise((settle) => {
        if (!isOpen) return;
        const entry = { id: nanoid(), edit, settle };
        const { shown } = store.getState();
        const tried = shown && attempt(shown, entry);
        if (tried instanceof Refusal) return settle(tried);
        queue.push(entry);
        publish();
        void sendNext();
      }),
    confirm(value) {
      confirmed = value;
      publish();
    },
    resume() {
      // The server may have restored a backup, whose revisions would never catch up with these.
      saved = [];
      publish();
      retry.reset();
      void sendNext();
    },
    open() {
      isOpen = true;
      return () => {
        isOpen = false;
        sending?.abort();
        retry.reset();
        queue = [];
        publish();
      };
    },
  };
}
