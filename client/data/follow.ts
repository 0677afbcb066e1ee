import type { Socket } from 'socket.io-client';
import type { Reply } from '#shared/protocol/events.ts';
import { applyPatch, type Patch } from '#shared/protocol/patch.ts';
import { createRetry } from './retry.ts';

const RETRY_MS = 2000;

/**
 * Passes on each value of a topic, whether it came whole or as a patch, until the returned function
 * is called. After a missed patch it reconnects by default, which brings every topic whole.
 */
export function hearTopic<Value>(
  socket: Socket,
  name: string,
  onValue: (value: Value) => void,
  onGap = (): void => void socket.io.engine.close(),
): () => void {
  let held: { value: Value; sequence?: number } | undefined;

  function onWhole(value: Value, sequence?: number): void {
    held = { value, sequence };
    onValue(value);
  }

  function onPatch(patch: Patch, sequence: number): void {
    if (!held) return;
    if (held.sequence === sequence - 1) return onWhole(applyPatch(held.value, patch), sequence);
    held = undefined;
    onGap();
  }

  socket.on(`${name}-changed`, onWhole).on(`${name}-patched`, onPatch);
  return () => void socket.off(`${name}-changed`, onWhole).off(`${name}-patched`, onPatch);
}

/**
 * The same for a topic that has to be asked for. It asks now, on each new connection, after a
 * missed patch, and again if the server was not able to.
 */
export function followTopic<Value>(
  socket: Socket,
  name: string,
  request: object,
  onValue: (value: Value) => void,
): () => void {
  const retry = createRetry(ask, RETRY_MS);
  let stopHearing: (() => void) | undefined;
  let isStopped = false;

  function ask(): void {
    retry.cancel();
    if (!socket.connected) return;
    socket.emit(`follow-${name}`, request, (reply: Reply<true>) => {
      if (isStopped) return;
      if ('error' in reply) retry.later();
      // What came before the answer belongs to an earlier request, such as for another shop.
      else stopHearing ??= hearTopic(socket, name, onValue, ask);
    });
  }

  socket.on('connect', ask);
  ask();
  return () => {
    isStopped = true;
    retry.cancel();
    stopHearing?.();
    socket.off('connect', ask);
    if (socket.connected) socket.emit('unfollow', { topic: name });
  };
}
