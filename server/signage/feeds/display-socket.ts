import { z } from 'zod';
import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { checkConnections, answer, claimsToBeScreen } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { parse, refuseAs } from '#shared/core/parse.ts';
import { revisionIn } from '#shared/programme/loops.ts';
import { DISPLAY_PROTOCOL } from '#shared/protocol/events.ts';
import { spreadMsFor } from '#shared/screens/pace.ts';
import type { Feeds } from './service.ts';
import { firstShopOf, publicView } from './views.ts';

const versionSchema = z.object({
  protocol: z
    .unknown()
    .refine((version) => version === DISPLAY_PROTOCOL, refuseAs('protocol-unsupported'))
    .optional(),
});

/** Serves the main feed to the displays that come with only a business's name. */
export function serveDisplays(
  { displays, displayTopic, metrics }: SocketContext,
  { feeds, log }: { feeds: Feeds; log: Log },
): void {
  const topic = displayTopic({
    name: 'feed',
    onConnect: (socket) =>
      claimsToBeScreen(socket) ? undefined : { business: businessKeyOf(socket) },
    dependsOn: ({ business }) => [business],
    read: ({ business }) => feeds.findPublicByKey(business),
    isPatched: true,
    dismiss(socket, { code }) {
      socket.emit('feed-withdrawn', code === 'feed-not-public' ? code : 'business-not-found');
      socket.disconnect();
    },
  });
  feeds.news.on('stored', (record) => {
    const { businessKey, isMain, isPublic } = record;
    const revision = revisionIn(record, firstShopOf(record));
    if (isPublic)
      topic.update(businessKey, (feed) => (revision > feed.revision ? publicView(record) : feed));
    else if (isMain) topic.refresh(businessKey);
  });
  feeds.news.on('removed', (feedId) => topic.refreshWhere(({ id }) => id === feedId));
  feeds.changes.on(
    'changed',
    metrics.counter('vitrine_feed_revisions_announced_total', 'Feed revisions announced.'),
  );

  checkConnections(displays, log, async (socket) => {
    parse(versionSchema, socket.handshake.auth);
    if (claimsToBeScreen(socket)) return;
    const key = businessKeyOf(socket);
    // The room is emptied when its feed stops being public.
    if (topic.valueOf({ business: key })) return;
    // Rooms, menus and takeovers all go by this from here on.
    socket.handshake.auth.business = await feeds.findPublicKey(key);
  });

  answer(displays, log, { event: 'read-clock', request: z.unknown(), identify: () => {} }, () => ({
    now: Date.now(),
    spreadMs: spreadMsFor(displays.sockets.size),
  }));
}
