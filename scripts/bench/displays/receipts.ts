import { io, type Socket } from 'socket.io-client';
import { followTopic, hearTopic } from '#client/data/follow.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { EDITOR_NAMESPACE, type EditorTopics } from '#shared/protocol/events.ts';
import type { FeedReceipt } from '#shared/screens/delivery.ts';
import { countIn } from '#shared/screens/named-screens.ts';
import { GIVE_UP_MS } from './crowd.ts';

/** Ends when the owner has been told that `count` screens have the newest revision. */
export type AwaitReceipts = (count: number) => Promise<void>;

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
  hearTopic(socket, 'feeds', ([main]: Feed[]) => (revision = main?.revision ?? 0));
  followTopic(socket, 'receipts', {}, ({ feeds }: EditorTopics['receipts']) => {
    [receipt] = feeds;
    onReceipt();
  });

  return async (count) => {
    while (!receipt || receipt.revision < revision || countIn(receipt.deliveries.live) < count) {
      await new Promise<void>((resolve, reject) => {
        onReceipt = resolve;
        setTimeout(() => reject(new Error('Some receipts never came.')), GIVE_UP_MS).unref();
      });
    }
  };
}
