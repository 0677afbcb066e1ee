import type { Socket } from 'socket.io-client';
import type { Reply } from '#shared/protocol/events.ts';

const RETRY_MS = 2000;

/**
 * Asks the server for a topic now and on each new connection, and again if it was not able to.
 * The returned function stops the asking.
 */
export function keepFollowing(socket: Socket, event: `follow-${string}`, request = {}): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  function ask(): void {
    clearTimeout(retry);
    if (isStopped || !socket.connected) return;
    socket.emit(event, request, (reply: Reply<true>) => {
      if ('error' in reply) retry = setTimeout(ask, RETRY_MS);
    });
  }

  socket.on('connect', ask);
  ask();
  return () => {
    isStopped = true;
    socket.off('connect', ask);
  };
}
