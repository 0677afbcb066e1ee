import { createStoredValue } from '../storage/stored-value.ts';
import type { DisplaySocket } from './link.ts';

export interface MessageFollower {
  /** Unchecked, since only the strip's own code reads them. Nothing if there are none. */
  get: () => unknown;
  forget: () => void;
}

/** Keeps the strip's messages, also for a start without the server. */
export function createMessageFollower(
  socket: DisplaySocket,
  name: string,
  onChange: () => void,
): MessageFollower {
  const stored = createStoredValue(`messages ${name}`);
  let held: unknown;

  function hold(messages?: unknown): void {
    held = messages;
    if (held) stored.write(held);
    else stored.erase();
    // At the next connection, the server says that there are none only if this asks it to.
    Object.assign(socket.auth, { hasMessages: !!held });
  }

  hold(stored.read());
  socket.on('messages-changed', (messages) => {
    hold(messages[0] && messages);
    onChange();
  });
  return { get: () => held, forget: hold };
}
