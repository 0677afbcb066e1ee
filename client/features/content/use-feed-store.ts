import { nanoid } from 'nanoid';
import { useEffect, useState } from 'react';
import { io } from 'socket.io-client';
import type { StoreApi } from 'zustand';
import { useSession } from '#client/lib/session.ts';
import { keepConnected } from '#client/lib/socket.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { createFeedStore, type FeedState } from './feed-store.ts';

export type FeedStore = StoreApi<FeedState>;

/** A store that stays in step with the server for as long as the component is mounted. */
export function useFeedStore(): FeedStore {
  const { serverNow } = useSession();
  const [{ socket, store }] = useState(() => {
    const socket = io(EDITOR_NAMESPACE, {
      transports: ['websocket'],
      autoConnect: false,
      forceNew: true,
    });
    return { socket, store: createFeedStore({ socket, now: serverNow, newId: nanoid }) };
  });
  useEffect(() => keepConnected(socket.connect()), [socket]);
  return store;
}
