import type { Connection, Outgoing } from './channel.ts';
import type { Prepared } from './engine.ts';
import { textFrame } from './text-frame.ts';

const ENGINE_MESSAGE = '4';
const SOCKET_IO_EVENT = '2';

/** Sends one event, which has been encoded once, to a socket. */
export type Deliver = (socket: Connection<Outgoing>) => void;

/** Our events are all JSON. Socket.IO's encoder would first search each one for binary data. */
export function encodeEvent(namespace: string, event: unknown[], isUrgent: boolean): Deliver {
  const prefix = namespace === '/' ? '' : `${namespace},`;
  const text = SOCKET_IO_EVENT + prefix + JSON.stringify(event);
  const prepared: Prepared = { compress: false, frame: textFrame(ENGINE_MESSAGE + text), isUrgent };
  return ({ conn }) => void conn.write(text, prepared);
}
