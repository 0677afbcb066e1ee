import { io, type Socket } from 'socket.io-client';
import { followTopic, hearTopic } from '#client/data/follow.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { EDITOR_NAMESPACE, type EditorTopics } from '#shared/protocol/events.ts';
import type { FeedReceipt } from '#shared/screens/delivery.ts';
import { countIn } from '#shared/screens/named-screens.ts';
import { GIVE_UP_MS } from './crowd.ts';

/** Ends when the owner has been told that `count` screens have the newest revision. */
export type AwaitReceipts = (count: number, limitMs?: number) => Promise<void>;

/** Connects as the app does. */
export function openOwnerSocket(url: string, cookie: string, lifetime: Lifetime): Socket {
  const socket = io(url + EDITOR_NAMESPACE, {
    auth: { patches: true },
    transports: ['websocket'],
    extraHeaders: { cookie },
    forceNew: true,
  });
  lifetime.onEnd(async () => socket.close());
  return socket;
}

/** The owner's open editor. */
export function watchReceipts(socket: Socket): AwaitReceipts {
  let revision = 0;
  let receipt: FeedReceipt | undefined;
  let onReceipt = (): void => {};
  hearTopic(
    socket,
    'feeds',
    ([main]: Feed[]) => (revision = Math.max(revision, main?.revision ?? 0)),
  );
  followTopic(socket, 'receipts', {}, ({ feeds }: EditorTopics['receipts']) => {
    [receipt] = feeds;
    onReceipt();
  });

  return (count, limitMs = GIVE_UP_MS) =>
    new Promise((resolve, reject) => {
      const live = (): number =>
        receipt && receipt.revision >= revision ? countIn(receipt.deliveries.live) : 0;
      const giveUp = setTimeout(() => {
        reject(new Error(`After ${limitMs / 1000} s, ${live()} of ${count} screens were live.`));
      }, limitMs).unref();
      onReceipt = () => {
        if (live() < count) return;
        clearTimeout(giveUp);
        // The next wait is for an edit, which the screens may hear of before the editor does.
        revision = (receipt?.revision ?? 0) + 1;
        onReceipt = () => {};
        resolve();
      };
      onReceipt();
    });
}
