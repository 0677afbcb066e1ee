import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import type { Module } from '#server/platform/modules/module.ts';
import { feedReply, publicFeedReply } from '#shared/feed/replies.ts';
import { feedSettingsSchema, newFeedSchema } from '#shared/feed/settings.ts';
import type { Feeds } from './service.ts';

const may = 'edit-content';
const FEED = '/feeds/:feedId';
const feedList = z.array(feedReply).describe('The main feed first.');

interface Dependencies {
  feeds: Feeds;
  modules: readonly Module[];
}

export function addFeedRoutes({ route, publicRoute }: Api, { feeds, modules }: Dependencies): void {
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
    async ({ member: { businessId }, params: { feedId }, note }) => {
      for (const { beforeFeedRemoval } of modules) await beforeFeedRemoval?.(businessId, feedId);
      const name = await feeds.nameOf(businessId, feedId);
      await feeds.remove(businessId, feedId);
      note(`Removed the feed “${name}”.`);
      return feeds.list(businessId);
    },
  );
}
