import { isDeepStrictEqual } from 'node:util';
import { createCoalescer } from '../db/coalesce.ts';
import type { Log } from '../runtime/log.ts';
import type { Channel, Connection, Outgoing } from './channel.ts';
import { createSnapshotRooms } from './snapshot-rooms.ts';

export interface Topic<Snapshot> {
  businessId: string;
  /** Tells it from the business's other topics of this kind: a shop's id, say. */
  about: string;
  /** Must not refuse: whoever may not follow it is turned away beforehand. */
  read: () => Promise<Snapshot>;
}

/** State that sockets ask to follow. It is read once for all of them, and sent whole if it differs. */
export interface LiveRooms<Events extends Outgoing, Snapshot> {
  /** In place of whichever topic of this kind the socket followed before. */
  follow: (socket: Connection<Events>, topic: Topic<Snapshot>) => void;
  /** Something may have changed for this business, or for any. */
  refresh: (businessId?: string) => void;
}

interface Options<Snapshot> {
  kind: string;
  send: (to: string[], snapshot: Snapshot) => void;
  isSame?: (before: Snapshot, after: Snapshot) => boolean;
  log: Log;
}

export function createLiveRooms<Events extends Outgoing, Snapshot>(
  channel: Channel<Events>,
  { kind, send, isSame = isDeepStrictEqual, log }: Options<Snapshot>,
): LiveRooms<Events, Snapshot> {
  const rooms = createSnapshotRooms(channel, log, send);
  const topics = new Map<string, Topic<Snapshot>>();
  channel.adapter.on('delete-room', (room: string) => topics.delete(room));

  const rereading = createCoalescer(async (room) => {
    const topic = topics.get(room);
    const after = await topic?.read();
    // A room that has emptied and filled again meanwhile has made a newer read of its own.
    if (topics.get(room) !== topic) return;
    const before = rooms.snapshotOf(room);
    if (after === undefined || (before !== undefined && isSame(before, after))) return;
    rooms.publish(room, () => after);
  }, log);

  return {
    follow(socket, topic) {
      if (!socket.connected) return;
      const room = `${kind}:${topic.businessId}:${topic.about}`;
      for (const old of socket.rooms) if (old !== room && topics.has(old)) void socket.leave(old);
      if (!topics.has(room)) topics.set(room, topic);
      rooms.enter(socket, room, topic.read);
    },

    refresh(businessId) {
      for (const [room, topic] of topics) {
        if (businessId === undefined || businessId === topic.businessId) rereading.request(room);
      }
    },
  };
}
