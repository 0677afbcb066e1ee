import { io } from 'socket.io-client';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';
import { GIVE_UP_MS } from './crowd.ts';

/** Ends when the owner has been told that `count` screens have the newest revision. */
export type AwaitReceipts = (count: number) => Promise<void>;

/** The owner's open editor. */
export function watchReceipts(url: string, cookie: string, lifetime: Lifetime): AwaitReceipts {
  const socket = io(url + EDITOR_NAMESPACE, {
    transports: ['websocket'],
    extraHeaders: { cookie },
    forceNew: true,
  });
  lifetime.onEnd(async () => socket.close());

  let revision = 0;
  let screens: Fleet['screens'] = [];
  socket.on('feed-changed', (feed: Feed) => (revision = feed.revision));
  socket.on('fleet-changed', (fleet: Fleet) => (screens = fleet.screens));

  return async (count) => {
    while (screens.filter((screen) => screen.revision === revision).length < count) {
      await new Promise((resolve, reject) => {
        socket.once('fleet-changed', resolve);
        setTimeout(() => reject(new Error('Some receipts never came.')), GIVE_UP_MS).unref();
      });
    }
  };
}
