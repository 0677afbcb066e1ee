import { z } from 'zod';
import { Refusal } from '#shared/core/refusal.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import { diff, type Patch } from '#shared/protocol/patch.ts';
import { createCoalescer } from '../db/coalesce.ts';
import { toRefusal } from '../http/refuse.ts';
import type { Log } from '../runtime/log.ts';
import { inSlices } from '../runtime/time-slices.ts';
import { answer, type Channel, type Connection, type Outgoing } from './channel.ts';
import { encodeEvent, type Deliver } from './message.ts';
import { createMultimap } from './multimap.ts';
import type { Topic, TopicKey, TopicSpec } from './topic-spec.ts';

/** A timer for more than 24 days would fire at once. */
const LONGEST_WAIT_MS = 86_400_000;

interface Room<Key, Value> {
  name: string;
  key: Key;
  value?: Value;
  /** Counts the changes sent, so that a client can tell if it has missed one. */
  sequence: number;
  nextRead?: NodeJS.Timeout;
}

export interface Running<Events extends Outgoing> {
  unfollow: (socket: Connection<Events>, name: string) => void;
  leave: (socket: Connection<Events>) => void;
  countRooms: () => number;
  refreshAll: () => void;
  stop: () => void;
}

export const wantsPatches = ({ handshake }: Connection<Outgoing>): boolean =>
  handshake.auth.patches === true;

/** One topic's rooms: who follows each, its value, and when that is read again. */
export function runTopic<Events extends Outgoing, Key extends TopicKey, Value>(
  channel: Channel<Events>,
  spec: TopicSpec<Events, string, Key, Value>,
  log: Log,
): Topic<Events, Key, Value> & Running<Events> {
  type Socket = Connection<Events>;
  type OwnRoom = Room<Key, Value>;

  const rooms = new Map<string, OwnRoom>();
  const dependants = createMultimap<string, OwnRoom>();
  // Socket.IO's own rooms would take 2 kB for each screen.
  const followers = createMultimap<OwnRoom, Socket>();
  const roomOf = new Map<Socket, OwnRoom>();
  /** They have joined, and are sent no change until they have had the whole value. */
  const newcomers = new Map<OwnRoom, Set<Socket>>();
  const reading = new Set<OwnRoom>();
  const latestRequests = new WeakMap<Socket, unknown>();
  const reads = createCoalescer(read, log);
  const slowRefreshes = createCoalescer(async (id) => {
    await inSlices(mapInSteps([...dependants.get(id)], ({ name }) => reads.request(name)));
  }, log);
  const ageing = spec.refreshEveryMs && setInterval(refreshAll, spec.refreshEveryMs);
  let isGreetingDue = false;
  let greeted: { value: Value; sequence?: number; deliver: Deliver } | undefined;
  let compared: { before: Value; after: Value; patch?: Patch } | undefined;

  function open(name: string, key: Key): OwnRoom {
    const room: OwnRoom = { name, key, value: undefined, sequence: 0 };
    rooms.set(name, room);
    for (const id of spec.dependsOn(key)) dependants.add(id, room);
    return room;
  }

  function leave(socket: Socket): void {
    const room = roomOf.get(socket);
    if (!room) return;
    roomOf.delete(socket);
    newcomers.get(room)?.delete(socket);
    followers.delete(room, socket);
    if (followers.has(room)) return;
    rooms.delete(room.name);
    clearTimeout(room.nextRead);
    newcomers.delete(room);
    for (const id of spec.dependsOn(room.key)) dependants.delete(id, room);
  }

  // Joining comes before reading, so a change between the two is never missed.
  function join(socket: Socket, key: Key, name = JSON.stringify(key)): void {
    if (!socket.connected) return;
    const room = rooms.get(name) ?? open(name, key);
    if (roomOf.get(socket) !== room) leave(socket);
    roomOf.set(socket, room);
    followers.add(room, socket);
    newcomers.set(room, (newcomers.get(room) ?? new Set<Socket>()).add(socket));
    if (room.value !== undefined) greetSoon();
    else if (!reading.has(room)) reads.request(name);
  }

  // After the answer to a request, and in time to go out in one write with it.
  function greetSoon(): void {
    if (!isGreetingDue) process.nextTick(greet);
    isGreetingDue = true;
  }

  function greet(): void {
    isGreetingDue = false;
    for (const [room, waiting] of newcomers) {
      const { key, value, sequence } = room;
      if (value === undefined) continue;
      newcomers.delete(room);
      for (const socket of waiting) {
        if (spec.isNewsTo?.(socket, value) === false) continue;
        if (takesPatches(socket)) greetingOf(value, sequence)(socket);
        else if (spec.send) spec.send(emitterTo([socket]), value);
        else greetingOf(value)(socket);
        spec.afterSend?.(socket, value, key);
      }
    }
  }

  /** Newcomers in a row are mostly sent the same. */
  function greetingOf(value: Value, sequence?: number): Deliver {
    if (greeted?.value !== value || greeted.sequence !== sequence) {
      const event = [`${spec.name}-changed`, value, ...(sequence === undefined ? [] : [sequence])];
      greeted = { value, sequence, deliver: encodeEvent(channel.name, event, false) };
    }
    return greeted.deliver;
  }

  const takesPatches = (socket: Socket): boolean => spec.isPatched === true && wantsPatches(socket);

  function broadcast(sockets: Socket[], ...event: unknown[]): boolean {
    if (sockets.length > 0) sockets.forEach(encodeEvent(channel.name, event, true));
    return true;
  }

  const emitterTo = (sockets: Socket[]): Pick<Socket['broadcast'], 'emit'> => ({
    emit: (...event) => broadcast(sockets, ...event),
  });

  function publish(room: OwnRoom, after: Value): void {
    const before = room.value;
    if (before !== undefined && spec.isSame?.(before, after)) return;
    room.value = after;
    if (before === undefined) return greetSoon();
    // Many rooms in a row may hold the very same values.
    if (compared?.before !== before || compared.after !== after) {
      const compare = spec.diff ?? diff;
      const patch = spec.isRewritten?.(before, after) ? { set: after } : compare(before, after);
      compared = { before, after, patch };
    }
    if (!compared.patch) return;

    room.sequence += 1;
    const waiting = newcomers.get(room);
    const [patched, others]: [Socket[], Socket[]] = [[], []];
    for (const socket of followers.get(room))
      if (!waiting?.has(socket)) (takesPatches(socket) ? patched : others).push(socket);
    broadcast(patched, `${spec.name}-patched`, compared.patch, room.sequence);
    if (!spec.send) broadcast(others, `${spec.name}-changed`, after);
    else if (others.length > 0) spec.send(emitterTo(others), after, before);
    if (spec.afterSend) for (const it of followers.get(room)) spec.afterSend(it, after, room.key);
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
      return typeof spec.restMs === 'function' ? spec.restMs(Date.now() - startedAt) : spec.restMs;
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
    for (const socket of followers.get(room)) {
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

  if (spec.onConnect) channel.on('connection', (socket) => void followUnasked(socket));
  const { onRequest } = spec;
  if (onRequest) {
    const event = { event: `follow-${spec.name}`, request: z.unknown(), identify: () => ({}) };
    answer(channel, log, event, async (request, ticket, socket) => {
      latestRequests.set(socket, ticket);
      const key = await onRequest(socket, request);
      // While this one was checked, the socket may have asked for another, or unfollowed.
      if (latestRequests.get(socket) !== ticket) return true;
      latestRequests.delete(socket);
      join(socket, key);
      return true;
    });
  }

  return {
    leave,
    countRooms: () => rooms.size,
    refreshAll,
    refreshWhere(isStale) {
      for (const { name, value } of rooms.values())
        if (value === undefined || isStale(value)) reads.request(name);
    },
    refresh(id) {
      for (const { name } of dependants.get(id)) reads.request(name);
    },
    refreshInSlices: slowRefreshes.request,
    valueOf: (key) => rooms.get(JSON.stringify(key))?.value,

    follow(socket, key) {
      const name = JSON.stringify(key);
      if (roomOf.get(socket)?.name !== name) join(socket, key, name);
    },

    update(id, change) {
      for (const room of dependants.get(id)) {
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
      slowRefreshes.stop();
      clearInterval(ageing);
    },
  };
}
