import type { Socket } from 'socket.io-client';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { RefusalBody } from '#shared/core/refusal.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';

export type FleetConnection = 'connecting' | 'online' | 'offline' | 'signed-out';

export interface FleetState {
  connection: FleetConnection;
  fleet?: Fleet;
  /** The main one first. Absent until all of them have come. */
  feeds?: EditableFeed[];
}

/** What the server last said of a business's shops, screens, takeovers and feeds. */
export function createFleetStore(socket: Socket<EventsToEditor>): StoreApi<FleetState> {
  const store = createStore<FleetState>(() => ({ connection: 'connecting' }));
  // Each connection starts afresh, so that a restored backup's lower revisions are accepted.
  const heard = new Map<string, EditableFeed>();
  let listedIds: Set<string> | undefined;

  function publishFeeds(): void {
    if (listedIds) store.setState({ feeds: [...listedIds].flatMap((id) => heard.get(id) ?? []) });
  }

  socket.on('connect', () => {
    heard.clear();
    listedIds = undefined;
  });
  socket.on('disconnect', () => store.setState({ connection: 'offline' }));
  socket.on('connect_error', ({ data }: Error & { data?: RefusalBody }) =>
    store.setState({ connection: data?.code === 'unauthenticated' ? 'signed-out' : 'offline' }),
  );

  socket.on('fleet-changed', (fleet) => store.setState({ fleet, connection: 'online' }));
  socket.on('feed-changed', (feed) => {
    if (feed.revision < (heard.get(feed.id)?.revision ?? 0)) return;
    heard.set(feed.id, feed);
    listedIds?.add(feed.id);
    publishFeeds();
  });
  socket.on('feeds-listed', (feedIds) => {
    listedIds = new Set(feedIds);
    publishFeeds();
  });

  return store;
}
