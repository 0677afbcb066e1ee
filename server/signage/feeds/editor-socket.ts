import { z } from 'zod';
import { businessRoom, screenManagersRoom } from '#server/platform/live/rooms.ts';
import {
  checkConnections,
  answer,
  editorWho,
  onEditorConnect,
} from '#server/platform/live/sockets.ts';
import type { Channel, IdentifyEditor } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { idSchema } from '#shared/core/id.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { operationSchema } from '#shared/feed/operation.ts';
import type { RecordChanges } from '#shared/identity/history.ts';
import { roleMay } from '#shared/identity/permissions.ts';
import type { EventsToEditor } from '#shared/protocol/events.ts';
import type { Feeds } from './service.ts';

const applySchema = z.object({
  feedId: idSchema,
  operation: operationSchema,
  userId: idSchema.optional(),
});

interface Dependencies {
  feeds: Feeds;
  recordChanges: RecordChanges;
  identifyEditor: IdentifyEditor;
  log: Log;
}

export function serveEditors(
  editors: Channel<EventsToEditor>,
  { feeds, recordChanges, identifyEditor, log }: Dependencies,
): void {
  const identify = editorWho(identifyEditor, 'edit-content');

  checkConnections(editors, log, editorWho(identifyEditor, 'manage-own-account'));

  onEditorConnect(editors, { identifyEditor, log }, 'edit-content', async (socket, member) => {
    const { businessId, role } = member;
    if (roleMay(role, 'manage-screens')) await socket.join(screenManagersRoom(businessId));
    await socket.join(businessRoom(businessId));
    const own = await feeds.list(businessId);
    for (const feed of own) socket.emit('feed-changed', feed);
    socket.emit(
      'feeds-listed',
      own.map(({ id }) => id),
    );
  });

  answer(
    editors,
    log,
    { event: 'apply-operation', request: applySchema, identify },
    ({ feedId, operation, userId }, member) => {
      if (userId && userId !== member.userId) throw new Refusal('unauthenticated');
      return recordChanges(member, () => feeds.apply(member.businessId, feedId, operation));
    },
  );
}
