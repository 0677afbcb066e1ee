import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { feedReply, publicFeedReply } from '#shared/feed/replies.ts';
import { feedSettingsSchema, newFeedSchema } from '#shared/feed/settings.ts';
import type { Feeds } from './service.ts';

const may = 'edit-content';
const FEED = '/feeds/:feedId';
const feedList = z.array(feedReply).describe('The main feed first.');

interface Dependencies {
  feeds: Feeds;
  hasScreens: (businessId: string, place: { feedId: string }) => Promise<boolean>;
}

export function addFeedRoutes(
  { route, publicRoute }: Api,
  { feeds, hasScreens }: Dependencies,
): void {
  publicRoute(
    {
      method: 'get',
      path: '/display',
      summary: 'Ask for a business name',
      isUnlisted: true,
      reply: publicFeedReply,
    },
    () => feeds.findPublic(''),
  );

  publicRoute(
    {
      method: 'get',
      path: '/display/:businessName',
      summary: 'Get a public feed',
      reply: publicFeedReply,
    },
    ({ params }) => feeds.findPublic(params.businessName),
  );

  route(
    { method: 'get', path: '/feeds', summary: 'List feeds', may, reply: feedList },
    ({ member }) => feeds.list(member.businessId),
  );

  route(
    {
      method: 'post',
      path: '/feeds',
      summary: 'Add a feed',
      may,
      body: newFeedSchema,
      reply: feedReply,
      status: 201,
    },
    async ({ member, body, note }) => {
      const feed = await feeds.create(member.businessId, body);
      note(`Added the feed “${feed.name}”.`);
      return feed;
    },
  );

  route(
    {
      method: 'patch',
      path: FEED,
      summary: 'Change a feed',
      may,
      body: feedSettingsSchema,
      reply: feedReply,
    },
    ({ member, params, body }) => feeds.change(member.businessId, params.feedId, body),
  );

  route(
    { method: 'delete', path: FEED, summary: 'Remove a feed', may, reply: feedList },
    async ({ member, params, note }) => {
      if (await hasScreens(member.businessId, params)) {
        throw new Refusal('in-use', 'Screens are playing this feed. Give them another one first.');
      }
      const name = await feeds.nameOf(member.businessId, params.feedId);
      await feeds.remove(member.businessId, params.feedId);
      note(`Removed the feed “${name}”.`);
      return feeds.list(member.businessId);
    },
  );
}
