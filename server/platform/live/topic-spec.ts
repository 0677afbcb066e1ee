import type { Refusal } from '#shared/core/refusal.ts';
import type { Patch } from '#shared/protocol/patch.ts';
import type { Connection, Outgoing } from './channel.ts';

/** Says which of a topic's values is meant. Sockets with equal keys share a room. */
export type TopicKey = Record<string, string | number | boolean | object | undefined>;

/** What a module declares. */
export interface TopicSpec<Events extends Outgoing, Name, Key, Value> {
  /** It is asked for with `follow-<name>`, and sent as `<name>-changed`. */
  name: Name;
  /** What a socket that asks may follow. Throws a `Refusal` if nothing. */
  onRequest?: (socket: Connection<Events>, request: unknown) => Promise<Key> | Key;
  /** What a socket follows without asking, if anything. */
  onConnect?: (socket: Connection<Events>) => Promise<Key | undefined> | Key | undefined;
  /** The ids by which `refresh` and `update` find this room. */
  dependsOn: (key: Key) => string[];
  /** A `Refusal` drops the followers. After any other error it is tried again. */
  read: (key: Key) => Promise<Value>;
  /** Sockets with `patches` in their `auth` are then sent it whole only once. */
  isPatched?: boolean;
  /** For a difference that is not worth sending. */
  isSame?: (before: Value, after: Value) => boolean;
  /** For a change too large to compare without a stall. The patch is then the whole value. */
  isRewritten?: (before: Value, after: Value) => boolean;
  /** In place of the usual comparison, for values that share their large parts. */
  diff?: (before: Value, after: Value) => Patch | undefined;
  /** The least time between two reads for one room. It may go by how long the last took. */
  restMs?: number | ((readMs: number) => number);
  /** For a value that the clock alone can change. */
  refreshEveryMs?: number;
  /** The same, where the instant matters: the first after `after` at which to read it again. */
  nextChangeAt?: (key: Key, after: number) => Promise<number | undefined>;
  /** In place of one `<name>-changed`. There is no `before` for newcomers. */
  send?: (to: Pick<Connection<Events>['broadcast'], 'emit'>, value: Value, before?: Value) => void;
  /** Whether a newcomer needs to be sent this value. All do, by default. */
  isNewsTo?: (socket: Connection<Events>, value: Value) => boolean;
  afterSend?: (socket: Connection<Events>, value: Value, key: Key) => void;
  /** By default the socket is made to reconnect, and is judged afresh. */
  dismiss?: (socket: Connection<Events>, refusal: Refusal) => void;
}

/** What it gets back, with which to tell of changes. */
export interface Topic<Events extends Outgoing, Key, Value> {
  /** In place of whichever of this topic's rooms the socket was in. */
  follow: (socket: Connection<Events>, key: Key) => void;
  /** Reads again for each room that depends on the id, and sends what differs. */
  refresh: (id: string) => void;
  /** The same, for an id on which a thousand rooms may depend, each with a slow read. */
  refreshInSlices: (id: string) => void;
  /** For the rare change that names no id on which a room depends. It looks at every room. */
  refreshWhere: (isStale: (value: Value) => boolean) => void;
  /** Gives each room that depends on the id a new value, with no read. Old news returns `value`. */
  update: (id: string, change: (value: Value, key: Key) => Value) => void;
  /** Remembered only while someone follows it. */
  valueOf: (key: Key) => Value | undefined;
}
