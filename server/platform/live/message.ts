import type { Connection, Outgoing } from './channel.ts';
import { prepareMessage } from './engine.ts';

const SOCKET_IO_EVENT = '2';

/** Sends one event, which has been encoded once, to a socket. */
export type Deliver = (socket: Connection<Outgoing>) => void;

/** Our events are all JSON. Socket.IO's encoder would first search each one for binary data. */
export function encodeEvent(namespace: string, event: unknown[], isUrgent: boolean): Deliver {
  const prefix = namespace === '/' ? '' : `${namespace},`;
  const send = prepareMessage(SOCKET_IO_EVENT + prefix + JSON.stringify(event), isUrgent);
  return ({ conn }) => send(conn);
}
