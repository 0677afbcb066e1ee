import { useEffect, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { keepConnected, TRANSPORTS } from './socket.ts';

/** Makes a store on an editor's socket, which stays connected while the component is mounted. */
export function useEditorStore<Store>(createStore: (socket: Socket) => Store): Store {
  const [{ socket, store }] = useState(() => {
    const socket = io(EDITOR_NAMESPACE, {
      ...TRANSPORTS,
      autoConnect: false,
      forceNew: true,
    });
    return { socket, store: createStore(socket) };
  });
  useEffect(() => keepConnected(socket.connect()), [socket]);
  return store;
}
