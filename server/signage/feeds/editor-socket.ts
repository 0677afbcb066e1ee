import { z } from 'zod';
import { checkConnections, answer, editorWho, editorIf } from '#server/platform/live/sockets.ts';
import { KEEPS_TO_LIMITS } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { asRequestOf, restAfter } from '#server/platform/runtime/time-slices.ts';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { operationSchema } from '#shared/feed/operation.ts';
import { feedWithin } from '#shared/feed/within.ts';
import { mayEditFeed, reachOf, requireFeedWithin } from '#shared/identity/permissions.ts';
import type { Feeds } from './service.ts';
import { editorView, listedView } from './views.ts';

const applySchema = z.object({
  feedId: idSchema,
  operation: operationSchema,
  userId: idSchema.optional(),
});

const openSchema = z.object({ feedId: idSchema.optional() });

/** One edit to an included feed is hundreds of writes, none of which changes the list. */
const LIST_REST_MS = 200;

interface Dependencies {
  feeds: Feeds;
  config: Config;
  log: Log;
}

export function serveEditors(
  { editors, editorTopic, identifyEditor, recordChanges }: SocketContext,
  { feeds, config, log }: Dependencies,
): void {
  const identify = editorWho(identifyEditor, 'edit-content', KEEPS_TO_LIMITS);

  checkConnections(editors, log, editorWho(identifyEditor, 'manage-own-account'));

  const topic = editorTopic({
    name: 'feeds',
    async onConnect(socket) {
      if (socket.handshake.auth.feeds === false) return undefined;
      const member = await editorIf(identifyEditor, 'edit-content', socket, KEEPS_TO_LIMITS);
      return member && reachOf(member);
    },
    dependsOn: ({ businessId }) => [businessId],
    read: async (reach) =>
      (await feeds.list(reach.businessId))
        .filter(({ id }) => mayEditFeed(reach, id))
        .map((feed) => feedWithin(reach, feed)),
    isPatched: true,
    send(to, own, before) {
      const revisions = new Map(before?.map(({ id, revision }) => [id, revision]));
      for (const feed of own)
        if (feed.revision !== revisions.get(feed.id)) to.emit('feed-changed', feed);
      const ids = own.map(({ id }) => id);
      if (!before || before.some(({ id }) => !ids.includes(id))) to.emit('feeds-listed', ids);
    },
  });
  feeds.news.on('stored', (record) => {
    const { _id, businessId, revision } = record;
    topic.update(businessId, (own, reach) =>
      own.map((feed) =>
        feed.id === _id && feed.revision < revision
          ? feedWithin(reach, listedView(record, config.MAX_FEED_ITEMS))
          : feed,
      ),
    );
    // An unknown feed is new, or has been removed since. Only a read can tell.
    if (topic.valueOf({ businessId })?.every(({ id }) => id !== _id)) topic.refresh(businessId);
  });
  feeds.news.on('removed', (feedId) =>
    topic.refreshWhere((own) => own.some(({ id }) => id === feedId)),
  );

  const lists = editorTopic({
    name: 'feed-list',
    onRequest: async (socket) => reachOf(await identify(socket)),
    dependsOn: ({ businessId }) => [businessId],
    read: feeds.listFor,
    // It looks into every item of every feed.
    restMs: (readMs) => Math.max(LIST_REST_MS, restAfter(readMs)),
    isPatched: true,
  });
  feeds.changes.on('changed', lists.refresh);

  const opened = editorTopic({
    name: 'open-feed',
    async onRequest(socket, request) {
      const member = await identify(socket);
      const feedId = parse(openSchema, request).feedId ?? (await feeds.listFor(member))[0]?.id;
      if (!feedId) throw new Refusal('feed-not-found');
      requireFeedWithin(member, feedId);
      return { ...reachOf(member), feedId: await feeds.requireId(member.businessId, feedId) };
    },
    dependsOn: ({ feedId }) => [feedId],
    read: async (key) => feedWithin(key, await feeds.find(key.businessId, key.feedId)),
    isPatched: true,
    // The list says that it has been removed.
    dismiss() {},
  });
  feeds.news.on('stored', (record) =>
    opened.update(record._id, (feed, reach) =>
      feed.revision < record.revision
        ? feedWithin(reach, editorView(record, config.MAX_FEED_ITEMS))
        : feed,
    ),
  );
  feeds.news.on('removed', (feedId) => {
    lists.refreshWhere((listed) => listed.some(({ id }) => id === feedId));
    opened.refresh(feedId);
  });

  answer(
    editors,
    log,
    { event: 'apply-operation', request: applySchema, identify },
    async ({ feedId, operation, userId }, member) => {
      if (userId && userId !== member.userId) throw new Refusal('unauthenticated');
      requireFeedWithin(member, feedId);
      const saved = await asRequestOf(member.businessId, () =>
        recordChanges(member, () => feeds.apply(member.businessId, feedId, operation, member)),
      );
      return feedWithin(member, saved);
    },
  );
}
