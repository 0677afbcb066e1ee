import { io } from 'socket.io-client';
import { followTopic } from '#client/data/follow.ts';
import { keepConnected, TRANSPORTS } from '#client/data/socket.ts';
import { CUSTOMER_NAMESPACE, type CustomerTopics } from '#shared/protocol/customers.ts';

export interface Link {
  follow: <Name extends keyof CustomerTopics>(
    name: Name,
    request: object,
    onValue: (value: CustomerTopics[Name]) => void,
  ) => () => void;
  close: () => void;
}

export function openLink(onLost: (isLost: boolean) => void): Link {
  const socket = io(CUSTOMER_NAMESPACE, { ...TRANSPORTS, auth: { patches: true } });
  const disconnect = keepConnected(socket);
  socket.on('connect', () => onLost(false));
  socket.on('connect_error', () => onLost(true));
  socket.on('disconnect', () => onLost(true));

  // Someone is looking, so the next try should not wait out its pause.
  function hurry(): void {
    if (!socket.connected && !document.hidden) socket.disconnect().connect();
  }
  const listening = new AbortController();
  addEventListener('online', hurry, listening);
  document.addEventListener('visibilitychange', hurry, listening);

  return {
    follow: (name, request, onValue) => followTopic(socket, name, request, onValue),
    close() {
      listening.abort();
      disconnect();
    },
  };
}
