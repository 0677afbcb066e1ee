import { setTimeout as sleep } from 'node:timers/promises';
import { toRefusal } from '../http/refuse.ts';
import type { Log } from '../runtime/log.ts';
import type { Channel, Connection, Outgoing } from './channel.ts';

const GATHER_MS = 5;

/**
 * Rooms whose members all hold the same snapshot. It is remembered while anyone is there, so a
 * newcomer costs no read, and newcomers who arrive together cost one encoding.
 */
export interface SnapshotRooms<Events extends Outgoing, Snapshot> {
  /** If `read` is needed and fails, the socket is made to reconnect. */
  enter: (socket: Connection<Events>, room: string, read: () => Promise<Snapshot>) => void;
  /** Must be called for every change. An empty room costs nothing. */
  publish: (room: string, build: () => Snapshot) => void;
  snapshotOf: (room: string) => Snapshot | undefined;
}

interface Room<Events extends Outgoing, Snapshot> {
  snapshot?: Snapshot;
  newcomers: Set<Connection<Events>>;
}

export function createSnapshotRooms<Events extends Outgoing, Snapshot>(
  channel: Channel<Events>,
  log: Log,
  send: (to: string[], snapshot: Snapshot) => void,
): SnapshotRooms<Events, Snapshot> {
  const rooms = new Map<string, Room<Events, Snapshot>>();
  channel.adapter.on('delete-room', (name: string) => rooms.delete(name));

  async function sendToNewcomers(
    name: string,
    room: Room<Events, Snapshot>,
    read: () => Promise<Snapshot>,
  ): Promise<void> {
    try {
      await sleep(GATHER_MS);
      // They have joined already, so a change during the read is published, and outranks it.
      const found = room.snapshot ?? (await read());
      room.snapshot ??= found;
      const ids = [...room.newcomers].filter(({ rooms }) => rooms.has(name)).map(({ id }) => id);
      // To Socket.IO, an empty list means everyone.
      if (ids.length > 0) send(ids, room.snapshot);
    } catch (error) {
      toRefusal(error, log);
      room.newcomers.forEach(({ conn }) => conn.close());
    }
    room.newcomers.clear();
  }

  return {
    snapshotOf: (name) => rooms.get(name)?.snapshot,

    enter(socket, name, read) {
      if (!socket.connected) return;
      void socket.join(name);
      const room = rooms.get(name) ?? { newcomers: new Set() };
      rooms.set(name, room);
      const isFirst = room.newcomers.size === 0;
      room.newcomers.add(socket);
      if (isFirst) void sendToNewcomers(name, room, read);
    },

    publish(name, build) {
      const room = rooms.get(name);
      if (!room) return;
      room.snapshot = build();
      room.newcomers.clear();
      send([name], room.snapshot);
    },
  };
}
