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
}

/** Reports each time that it connects or fails to. The returned function closes it. */
export function openLink(report: (state: { link: Link; isLost: boolean }) => void): () => void {
  const socket = io(CUSTOMER_NAMESPACE, { ...TRANSPORTS, auth: { patches: true } });
  const disconnect = keepConnected(socket);
  const link: Link = {
    follow: (name, request, onValue) => followTopic(socket, name, request, onValue),
  };
  socket.on('connect', () => report({ link, isLost: false }));
  socket.on('connect_error', () => report({ link, isLost: true }));
  socket.on('disconnect', () => report({ link, isLost: true }));

  // Someone is looking, so the next try should not wait out its pause.
  function hurry(): void {
    if (!socket.connected && !document.hidden) socket.disconnect().connect();
  }
  const listening = new AbortController();
  addEventListener('online', hurry, listening);
  document.addEventListener('visibilitychange', hurry, listening);

  return () => {
    listening.abort();
    disconnect();
  };
}
