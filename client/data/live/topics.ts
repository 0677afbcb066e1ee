import type { Socket } from 'socket.io-client';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Media } from '#shared/media/media.ts';
import type { OrderQueue } from '#shared/orders/order.ts';
import type { EventsFromEditor, EventsToEditor } from '#shared/protocol/events.ts';
import type { Fleet } from '#shared/screens/screen.ts';
import { onlyListed, withFeed, type Feeds } from './known-feeds.ts';

export type EditorSocket = Socket<EventsToEditor, EventsFromEditor>;

export interface Topics {
  /** The main one first. */
  feeds: Feeds;
  fleet: Fleet;
  /** The latest news of each conversion, by the file's address. */
  media: Readonly<Record<string, Media>>;
  catalogue: Catalogue;
  menu: Menu;
  orders: OrderQueue;
}

export type TopicName = keyof Topics;

interface Topic<Value> {
  /** The event that asks for it. Without one, the server sends it to every connection. */
  request?: keyof EventsFromEditor & `follow-${string}`;
  listen: (socket: EditorSocket, set: (value: Value) => void, get: () => Value | undefined) => void;
}

export const TOPICS: { [Name in TopicName]: Topic<Topics[Name]> } = {
  feeds: {
    listen(socket, set, get) {
      // A new connection starts afresh, since the server may have restored a backup or another
      // business may have signed in. Its feeds gather here, and take over once they have all come.
      let arriving: Feeds | undefined = [];
      socket.on('disconnect', () => (arriving = []));
      socket.on('feed-changed', (feed) => {
        if (arriving) arriving = withFeed(arriving, feed);
        else set(withFeed(get() ?? [], feed));
      });
      socket.on('feeds-listed', (feedIds) => {
        const listed = onlyListed(arriving ?? get() ?? [], feedIds);
        // A list that was sent for a removal can overtake the feeds. Another then follows them.
        if (arriving && listed.length < feedIds.length) return;
        arriving = undefined;
        set(listed);
      });
    },
  },
  fleet: { listen: (socket, set) => socket.on('fleet-changed', set) },
  media: {
    listen: (socket, set, get) =>
      socket.on('media-changed', (media) => set({ ...get(), [media.url]: media })),
  },
  catalogue: {
    request: 'follow-catalogue',
    listen: (socket, set) => socket.on('catalogue-changed', set),
  },
  menu: { request: 'follow-menu', listen: (socket, set) => socket.on('menu-changed', set) },
  orders: { request: 'follow-orders', listen: (socket, set) => socket.on('orders-changed', set) },
};
