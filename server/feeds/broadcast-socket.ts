import type { Sockets } from '../transport/sockets.ts';
import type { Audience } from './revisions.ts';
import { editorView, publicView } from './views.ts';

const ROOM_PREFIX = 'business:';

/** Displays gather by the business's name key, and editors, in their own namespace, by its id. */
export function businessRoom(keyOrId: string): string {
  return ROOM_PREFIX + keyOrId;
}

function businessesIn(rooms: ReadonlyMap<string, unknown>): string[] {
  return [...rooms.keys()]
    .filter((room) => room.startsWith(ROOM_PREFIX))
    .map((room) => room.slice(ROOM_PREFIX.length));
}

/** Each view is built and encoded once, however many sockets receive it. */
export function socketAudience({ displays, editors }: Sockets, maxItems: number): Audience {
  return {
    watching: () => ({
      businessKeys: businessesIn(displays.adapter.rooms),
      businessIds: businessesIn(editors.adapter.rooms),
    }),
    dismiss: (businessKey) => displays.in(businessRoom(businessKey)).disconnectSockets(),
    announce(record) {
      if (record.isMain) {
        displays.to(businessRoom(record.businessKey)).emit('feed-changed', publicView(record));
      }
      editors
        .to(businessRoom(record.businessId))
        .emit('feed-changed', editorView(record, maxItems));
    },
  };
}
