import type { Changes } from '#server/platform/db/change-stream.ts';
import {
  onEditorConnect,
  type Channel,
  type IdentifyEditor,
} from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import { MEDIA_COLLECTION, type MediaRecord } from './model.ts';
import type { MediaLibrary } from './service.ts';
import { toMedia } from './views.ts';

const roomOf = (businessId: string): string => `media:${businessId}`;

interface Dependencies {
  media: MediaLibrary;
  changes: Changes;
  identifyEditor: IdentifyEditor;
  log: Log;
}

/** Tells editors how their videos are coming on, whichever server is converting them. */
export function reportConversions(
  editors: Channel<EventsToEditor>,
  { media, changes, identifyEditor, log }: Dependencies,
): void {
  onEditorConnect(
    editors,
    { identifyEditor, log },
    'edit-content',
    async (socket, { businessId }) => {
      await socket.join(roomOf(businessId));
      for (const video of await media.listUnfinished(businessId))
        socket.emit('media-changed', video);
    },
  );

  // A gap needs nothing: progress is written again within a second, and outcomes are in the feed.
  changes.follow<MediaRecord>({
    collection: MEDIA_COLLECTION,
    onWrite(record) {
      if (record.kind !== 'video' || record.isHidden) return;
      editors.to(roomOf(record.businessId)).emit('media-changed', toMedia(record));
    },
  });
}
