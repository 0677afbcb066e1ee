import { z } from 'zod';
import { Refusal } from '#shared/core/refusal.ts';
import { diff, type Patch } from '#shared/protocol/patch.ts';
import { createCoalescer } from '../db/coalesce.ts';
import { toRefusal } from '../http/refuse.ts';
import type { Log } from '../runtime/log.ts';
import { answer, type Channel, type Connection, type Outgoing } from './channel.ts';
import type { Topic, TopicKey, TopicSpec } from './topic-spec.ts';

/** Newcomers who arrive within this time of each other cost one encoding. */
const GATHER_MS = 5;
/** A timer for more than 24 days would fire at once. */
const LONGEST_WAIT_MS = 86_400_000;

/** The topics of one namespace. */
export interface Topics<Events extends Outgoing, Values> {
  declare: <Name extends keyof Values & string, Key extends TopicKey>(
    spec: TopicSpec<Events, Name, Key, Values[Name]>,
  ) => Topic<Events, Key, Values[Name]>;
  refreshAll: () => void;
  stop: () => void;
}

interface Room<Key, Value> {
  name: string;
  key: Key;
  value?: Value;
  /** Counts the changes sent, so that a client can tell if it has missed one. */
  sequence: number;
  nextRead?: NodeJS.Timeout;
}

interface Running<Events extends Outgoing> {
  unfollow: (socket: Connection<Events>, name: string) => void;
  refreshAll: () => void;
  stop: () => void;
}

export const wantsPatches = ({ handshake }: Connection<Outgoing>): boolean =>
  handshake.auth.patches === true;

/** Those of a room's members who take patches are in this one too. */
const patchesRoom = (room: string): string => `patches:${room}`;

export function createTopics<Events extends Outgoing, Values>(
  channel: Channel<Events>,
  log: Log,
): Topics<Events, Values> {
  const running: Running<Events>[] = [];
  // Each topic and each event adds a listener, so a dozen is no sign of a leak.
  channel.setMaxListeners(0).adapter.setMaxListeners(0);
  const event = { event: 'unfollow', request: z.object({ topic: z.string() }), identify() {} };
  answer(channel, log, event, ({ topic }, _caller, socket) => {
    for (const { unfollow } of running) unfollow(socket, topic);
    return true;
  });

  return {
    declare(spec) {
      const topic = runTopic(channel, spec, log);
      running.push(topic);
      return topic;
    },
    refreshAll: () => running.forEach((topic) => topic.refreshAll()),
    stop: () => running.forEach((topic) => topic.stop()),
  };
}

function runTopic<Events extends Outgoing, Key extends TopicKey, Value>(
  channel: Channel<Events>,
  spec: TopicSpec<Events, string, Key, Value>,
  log: Log,
): Topic<Events, Key, Value> & Running<Events> {
  type Socket = Connection<Events>;
  type OwnRoom = Room<Key, Value>;

  const rooms = new Map<string, OwnRoom>();
  const dependants = new Map<string, Set<OwnRoom>>();
  /** They have joined, and are sent no change until they have had the whole value. */
  const newcomers = new Map<OwnRoom, Set<Socket>>();
  const reading = new Set<OwnRoom>();
  const latestRequests = new WeakMap<Socket, unknown>();
  const reads = createCoalescer(read, log);
  const ageing = spec.refreshEveryMs && setInterval(refreshAll, spec.refreshEveryMs);
  let greeting: NodeJS.Timeout | undefined;
  let compared: { before: Value; after: Value; patch?: Patch } | undefined;

  const nameOf = (key: Key): string => `${spec.name}:${JSON.stringify(key)}`;
  const idsIn = (room: string): ReadonlySet<string> => channel.adapter.rooms.get(room) ?? new Set();
  const socketsIn = (room: OwnRoom): Socket[] =>
    [...idsIn(room.name)].flatMap((id) => channel.sockets.get(id) ?? []);

  function open(key: Key): OwnRoom {
    const room: OwnRoom = { name: nameOf(key), key, value: undefined, sequence: 0 };
    rooms.set(room.name, room);
    for (const id of spec.dependsOn(key))
      dependants.set(id, (dependants.get(id) ?? new Set<OwnRoom>()).add(room));
    return room;
  }

  function close(name: string): void {
    const room = rooms.get(name);
    if (!room) return;
    rooms.delete(name);
    clearTimeout(room.nextRead);
    newcomers.delete(room);
    for (const id of spec.dependsOn(room.key)) {
      dependants.get(id)?.delete(room);
      if (dependants.get(id)?.size === 0) dependants.delete(id);
    }
  }

  function leave(socket: Socket, except?: string): void {
    for (const name of socket.rooms) {
      const room = rooms.get(name);
      if (!room || name === except) continue;
      newcomers.get(room)?.delete(socket);
      void socket.leave(patchesRoom(name));
      void socket.leave(name);
    }
  }

  // Joining comes before reading, so a change between the two is never missed.
  function join(socket: Socket, key: Key): void {
    if (!socket.connected) return;
    const room = rooms.get(nameOf(key)) ?? open(key);
    const { name } = room;
    leave(socket, name);
    void socket.join(spec.isPatched && wantsPatches(socket) ? [name, patchesRoom(name)] : name);
    if (room.value === undefined && !reading.has(room)) reads.request(name);
    newcomers.set(room, (newcomers.get(room) ?? new Set<Socket>()).add(socket));
    greeting ??= setTimeout(greet, GATHER_MS);
  }

  function greet(): void {
    greeting = undefined;
    for (const [room, waiting] of newcomers) {
      const { name, key, value, sequence } = room;
      if (value === undefined) continue;
      newcomers.delete(room);
      const due = [...waiting].filter((it) => it.connected && spec.isNewsTo?.(it, value) !== false);
      const patched = idsIn(patchesRoom(name));
      const some = due.flatMap(({ id }) => (patched.has(id) ? id : []));
      const others = due.flatMap(({ id }) => (patched.has(id) ? [] : id));
      // To Socket.IO, an empty list means everyone.
      if (some.length > 0) emit(channel.to(some), 'changed', value, sequence);
      if (others.length > 0) sendWhole(channel.to(others), value);
      for (const socket of due) spec.afterSend?.(socket, value, key);
    }
  }

  function emit(to: Socket['broadcast'], kind: 'changed' | 'patched', ...payload: unknown[]): void {
    // Socket.IO's types cannot pair a computed event with its payload.
    const untyped = to as unknown as { emit: (...args: unknown[]) => void };
    untyped.emit(`${spec.name}-${kind}`, ...payload);
  }

  function sendWhole(to: Socket['broadcast'], value: Value, before?: Value): void {
    if (spec.send) spec.send(to, value, before);
    else emit(to, 'changed', value);
  }

  function publish(room: OwnRoom, after: Value): void {
    const before = room.value;
    if (before !== undefined && spec.isSame?.(before, after)) return;
    room.value = after;
    if (before === undefined) return void (greeting ??= setTimeout(greet, GATHER_MS));
    // Many rooms in a row may hold the very same values.
    if (compared?.before !== before || compared.after !== after) {
      const compare = spec.diff ?? diff;
      const patch = spec.isRewritten?.(before, after) ? { set: after } : compare(before, after);
      compared = { before, after, patch };
    }
    if (!compared.patch) return;

    room.sequence += 1;
    const waiting = [...(newcomers.get(room) ?? [])].map(({ id }) => id);
    const patched = patchesRoom(room.name);
    if (idsIn(patched).size > 0)
      emit(channel.to(patched).except(waiting), 'patched', compared.patch, room.sequence);
    if (idsIn(room.name).size > idsIn(patched).size) {
      const others = idsIn(patched).size > 0 ? [patched, ...waiting] : waiting;
      sendWhole(channel.to(room.name).except(others), after, before);
    }
    if (spec.afterSend) for (const it of socketsIn(room)) spec.afterSend(it, after, room.key);
  }

  async function read(name: string): Promise<number | undefined> {
    const room = rooms.get(name);
    if (!room) return undefined;
    const { sequence } = room;
    reading.add(room);
    try {
      const startedAt = Date.now();
      const value = await spec.read(room.key);
      // An update during the read may be newer than it, and has asked for another.
      if (rooms.get(name) === room && room.sequence === sequence) publish(room, value);
      if (spec.nextChangeAt) readAgainAt(room, await spec.nextChangeAt(room.key, startedAt));
      return spec.restMs;
    } catch (error) {
      if (!(error instanceof Refusal) || error.status >= 500) throw error;
      if (rooms.get(name) === room) dismiss(room, error);
      return undefined;
    } finally {
      reading.delete(room);
    }
  }

  function readAgainAt(room: OwnRoom, instant?: number): void {
    clearTimeout(room.nextRead);
    if (instant === undefined || rooms.get(room.name) !== room) return;
    const waitMs = Math.min(Math.max(instant - Date.now(), 0), LONGEST_WAIT_MS);
    room.nextRead = setTimeout(() => reads.request(room.name), waitMs).unref();
  }

  function dismiss(room: OwnRoom, refusal: Refusal): void {
    for (const socket of socketsIn(room)) {
      leave(socket);
      if (spec.dismiss) spec.dismiss(socket, refusal);
      else socket.conn.close();
    }
  }

  function refreshAll(): void {
    for (const name of rooms.keys()) reads.request(name);
  }

  async function followUnasked(socket: Socket): Promise<void> {
    try {
      const key = await spec.onConnect?.(socket);
      if (key) join(socket, key);
    } catch (error) {
      toRefusal(error, log);
      socket.conn.close();
    }
  }

  channel.adapter.on('delete-room', close);
  if (spec.onConnect) channel.on('connection', (socket) => void followUnasked(socket));
  const { onRequest } = spec;
  if (onRequest) {
    const event = { event: `follow-${spec.name}`, request: z.unknown(), identify: () => ({}) };
    answer(channel, log, event, async (request, ticket, socket) => {
      latestRequests.set(socket, ticket);
      const key = await onRequest(socket, request);
      // While this one was checked, the socket may have asked for another, or unfollowed.
      if (latestRequests.get(socket) === ticket) join(socket, key);
      return true;
    });
  }

  return {
    refreshAll,
    refreshWhere(isStale) {
      for (const { name, value } of rooms.values())
        if (value === undefined || isStale(value)) reads.request(name);
    },
    refresh: (id) => dependants.get(id)?.forEach(({ name }) => reads.request(name)),
    valueOf: (key) => rooms.get(nameOf(key))?.value,

    follow(socket, key) {
      if (!socket.rooms.has(nameOf(key))) join(socket, key);
    },

    update(id, change) {
      for (const room of dependants.get(id) ?? []) {
        if (reading.has(room)) reads.request(room.name);
        if (room.value !== undefined) publish(room, change(room.value, room.key));
      }
    },

    unfollow(socket, name) {
      // A screen that could leave its own setup would never be removed.
      if (name !== spec.name || !onRequest) return;
      latestRequests.delete(socket);
      leave(socket);
    },

    stop() {
      reads.stop();
      clearInterval(ageing);
    },
  };
}
