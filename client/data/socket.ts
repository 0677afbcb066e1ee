import type { Socket } from 'socket.io-client';
import type { RefusalBody } from '#shared/core/refusal.ts';
import { createRetry } from './retry.ts';

/** Some proxies let no WebSocket through. */
export const TRANSPORTS = { transports: ['websocket', 'polling'], tryAllTransports: true };

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
/** An outage ends without notice, and screens are to be current within ten seconds of that. */
const LONGEST_OUTAGE_RETRY_MS = 4000;

/** It has `data` when the server itself refused. */
export type ConnectError = Error & { data?: RefusalBody };

/**
 * Socket.IO reconnects after a network fault, but gives up when the server refuses or drops it.
 * This retries then too. The returned function closes the socket for good.
 */
export function keepConnected(socket: Socket): () => void {
  const retry = createRetry(() => socket.connect(), FIRST_RETRY_MS, LONGEST_RETRY_MS);

  function retryIfAbandoned(error?: ConnectError): void {
    if (socket.active) return;
    retry.later(error?.data?.code === 'unavailable' ? LONGEST_OUTAGE_RETRY_MS : LONGEST_RETRY_MS);
  }

  function onDisconnect(reason: Socket.DisconnectReason): void {
    if (reason !== 'io client disconnect') retryIfAbandoned();
  }

  // A proxy that leaves a WebSocket hanging gives no error on which to try the next transport.
  // Polling stays first only while it reaches the server, which among several servers it may not.
  function onError(error: ConnectError): void {
    const { opts } = socket.io;
    if (opts.transports?.[0] === 'polling' ? !error.data : error.message === 'timeout')
      opts.transports = opts.transports?.slice().reverse();
    retryIfAbandoned(error);
  }

  socket.on('connect', retry.reset);
  socket.on('connect_error', onError);
  socket.on('disconnect', onDisconnect);

  return () => {
    retry.cancel();
    socket.off('connect', retry.reset);
    socket.off('connect_error', onError);
    socket.off('disconnect', onDisconnect);
    socket.disconnect();
  };
}
