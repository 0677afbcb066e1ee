import type { Request } from 'express';
import { z } from 'zod';
import { itemChangesSchema, newItemSchema } from '#shared/feed/operation.ts';
import { feedSettingsSchema, newFeedSchema } from '#shared/feed/settings.ts';
import { idSchema } from '#shared/protocol/id.ts';
import { parse } from '#shared/protocol/parse.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { newId } from '../platform/random.ts';
import type { Api } from '../transport/api.ts';
import type { Feeds } from './service.ts';

const may = 'edit-content';
const FEED = '/feeds/:feedId';
const ITEMS = `${FEED}/items` as const;
const ITEM = `${ITEMS}/:itemId` as const;

const copySchema = z.object({ feedId: idSchema });
const placeSchema = z.object({ beforeId: idSchema.optional() }).default({});

/** A program that may have to resend a request names it, and the request then counts once. */
function operationId(request: Request): string {
  return parse(idSchema, request.get('Idempotency-Key') ?? newId());
}

interface Dependencies {
  feeds: Feeds;
  hasScreens: (businessId: string, place: { feedId: string }) => Promise<boolean>;
}

export function addFeedRoutes(
  { route, publicRoute }: Api,
  { feeds, hasScreens }: Dependencies,
): void {
  publicRoute({ method: 'get', path: '/display' }, () => feeds.findPublic(''));

  publicRoute({ method: 'get', path: '/display/:businessName' }, ({ params }) =>
    feeds.findPublic(params.businessName),
  );

  route({ method: 'get', path: '/feeds', may }, ({ member }) => feeds.list(member.businessId));

  route(
    { method: 'post', path: '/feeds', may, body: newFeedSchema, status: 201 },
    ({ member, body }) => feeds.create(member.businessId, body),
  );

  route(
    { method: 'patch', path: FEED, may, body: feedSettingsSchema },
    ({ member, params, body }) => feeds.change(member.businessId, params.feedId, body),
  );

  route({ method: 'delete', path: FEED, may }, async ({ member, params }) => {
    if (await hasScreens(member.businessId, params)) {
      throw new Refusal('in-use', 'Screens are playing this feed. Give them another one first.');
    }
    await feeds.remove(member.businessId, params.feedId);
    return feeds.list(member.businessId);
  });

  route(
    { method: 'post', path: `${ITEM}/copy`, may, body: copySchema, status: 201 },
    ({ member, params, body, request }) =>
      feeds.copy(member.businessId, {
        operationId: operationId(request),
        itemId: params.itemId,
        fromFeedId: params.feedId,
        toFeedId: body.feedId,
      }),
  );

  route(
    { method: 'post', path: ITEMS, may, body: newItemSchema, status: 201 },
    ({ member, params, body, request }) =>
      feeds.apply(member.businessId, params.feedId, {
        id: operationId(request),
        kind: 'add',
        itemId: newId(),
        item: body,
      }),
  );

  route(
    { method: 'patch', path: ITEM, may, body: itemChangesSchema },
    ({ member, params, body, request }) =>
      feeds.apply(member.businessId, params.feedId, {
        id: operationId(request),
        kind: 'edit',
        itemId: params.itemId,
        changes: body,
      }),
  );

  route(
    { method: 'post', path: `${ITEM}/move`, may, body: placeSchema },
    ({ member, params, body, request }) =>
      feeds.apply(member.businessId, params.feedId, {
        id: operationId(request),
        kind: 'move',
        itemId: params.itemId,
        beforeId: body.beforeId,
      }),
  );

  route({ method: 'delete', path: ITEM, may }, ({ member, params, request }) =>
    feeds.apply(member.businessId, params.feedId, {
      id: operationId(request),
      kind: 'remove',
      itemId: params.itemId,
    }),
  );
}
