import { businessesIn, businessRoom, feedRoom, feedsIn } from '#server/platform/live/rooms.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Audience } from './revisions.ts';
import { editorView, publicView, screenView } from './views.ts';

/** Each view is built and encoded once, however many sockets receive it. */
export function socketAudience(
  { displays, editors, feedRooms, metrics }: SocketContext,
  maxItems: number,
): Audience {
  const count = metrics.counter(
    'vitrine_feed_revisions_announced_total',
    'Feed revisions announced.',
  );
  const dismiss: Audience['dismiss'] = (businessKey, reason) => {
    displays.to(businessRoom(businessKey)).emit('feed-withdrawn', reason);
    displays.in(businessRoom(businessKey)).disconnectSockets();
  };

  return {
    dismiss,

    watching: () => ({
      businessKeys: businessesIn(displays.adapter.rooms.keys()),
      feedIds: feedsIn(displays.adapter.rooms.keys()),
      businessIds: businessesIn(editors.adapter.rooms.keys()),
    }),

    announce(record) {
      count();
      const { _id, businessKey, businessId, isMain, isPublic } = record;
      feedRooms.publish(feedRoom(_id), () => screenView(record));
      if (isPublic) feedRooms.publish(businessRoom(businessKey), () => publicView(record));
      else if (isMain) dismiss(businessKey, 'feed-not-public');
      editors.to(businessRoom(businessId)).emit('feed-changed', editorView(record, maxItems));
    },

    listFeeds: (businessId, feedIds) =>
      editors.to(businessRoom(businessId)).emit('feeds-listed', feedIds),
  };
}
