import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Feed } from '#shared/feed/feed.ts';
import type { Entry } from '../judge.ts';
import type { Call } from './caller.ts';

const PAUSE_MS = 100;
/** Two writers stay within a feed's ten items, even with a double each. */
const KEPT_ITEMS = 3;
const REPEAT_EVERY = 5;

export interface FeedWriter {
  history: Entry[];
  /** The revision made by the first edit that was first sent after this time, once there is one. */
  revisionAfter: (time: number) => number | undefined;
  /** Edits until it is refused. */
  run: () => Promise<never>;
}

interface Dependencies {
  call: Call;
  feedId: string;
  imageFile: string;
  /** Begins the title of each of its items. */
  mark: string;
}

/** Adds an item and removes its oldest, in turn. An add that counted twice would leave a copy. */
export function createFeedWriter({ call, feedId, imageFile, mark }: Dependencies): FeedWriter {
  const path = `/feeds/${feedId}/items`;
  const history: Entry[] = [];
  const answered: { sentAt: number; revision: number }[] = [];
  let own: Feed['items'] = [];

  async function edit(entry: Entry, send: (key: string) => Promise<Feed>): Promise<void> {
    const [key, sentAt] = [randomUUID(), performance.now()];
    let feed = await send(key);
    answered.push({ sentAt, revision: feed.revision });
    // A fault seldom falls between a write and its answer, so some answers are treated as lost.
    if (answered.length % REPEAT_EVERY === 0) feed = await send(key);
    own = feed.items.filter(({ content }) => content.title.startsWith(mark));
    history.push(entry, { kind: 'read', names: own.map(({ content }) => content.title) });
  }

  function add(title: string): Promise<void> {
    const body = { content: { type: 'image', title, imageFile } };
    return edit({ kind: 'added', name: title }, (key) => call('POST', path, { body, key }));
  }

  function remove({ id, content }: Feed['items'][number]): Promise<void> {
    const entry = { kind: 'removed', name: content.title } as const;
    return edit(entry, (key) => call('DELETE', `${path}/${id}`, { key }));
  }

  return {
    history,
    revisionAfter: (time) => answered.find(({ sentAt }) => sentAt > time)?.revision,
    async run() {
      for (;;) {
        const oldest = own.length > KEPT_ITEMS && own[0];
        await (oldest ? remove(oldest) : add(`${mark} ${answered.length}`));
        await sleep(PAUSE_MS);
      }
    },
  };
}
