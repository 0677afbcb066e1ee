import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { note } from '#server/platform/db/transaction.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Platform } from '#server/platform/modules/module.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { worksIn } from '#shared/identity/permissions.ts';
import { newShopSchema, shopChangesSchema, type Shop, shopReply } from '#shared/screens/shop.ts';
import type { Shops } from './service.ts';

const may = 'manage-screens';
const shopList = z.array(shopReply).describe('Oldest first.');

export interface Dependencies extends Platform {
  businesses: Businesses;
}

function noteChanges(
  old: Shop,
  { name: shop, timeZone, hasOwnTimeZone, openingHours }: Shop,
): void {
  if (old.name !== shop) note('shop-renamed', { from: old.name, to: shop });
  if (old.timeZone !== timeZone) note('shop-zone-changed', { shop, timeZone });
  else if (old.hasOwnTimeZone !== hasOwnTimeZone)
    note(hasOwnTimeZone ? 'shop-given-own-zone' : 'shop-given-business-zone', { shop });
  if (!isDeepStrictEqual(old.openingHours, openingHours)) note('shop-hours-changed', { shop });
}

export function addShopRoutes({ route }: Api, shops: Shops, dependencies: Dependencies): void {
  const { businesses, modules } = dependencies;

  async function zoneOf(
    businessId: string,
    own?: string | null,
  ): Promise<Pick<Shop, 'timeZone' | 'hasOwnTimeZone'>> {
    if (own) return { timeZone: own, hasOwnTimeZone: true };
    const business = await businesses.find(businessId);
    if (!business) throw new Refusal('business-not-found');
    return { timeZone: business.timeZone, hasOwnTimeZone: false };
  }

  route(
    { method: 'get', path: '/shops', summary: 'List shops', may: 'see-shops', reply: shopList },
    async ({ member }) =>
      (await shops.list(member.businessId)).filter(({ id }) => worksIn(member, id)),
  );

  route(
    {
      method: 'post',
      path: '/shops',
      summary: 'Add a shop',
      may,
      body: newShopSchema,
      reply: shopReply,
      isAtomic: true,
      status: 201,
    },
    async ({ member: { businessId }, body }) => {
      const zone = await zoneOf(businessId, body.timeZone);
      const shop = await shops.create(businessId, { ...body, ...zone });
      note('shop-added', { shop: shop.name });
      return shop;
    },
  );

  route(
    {
      method: 'patch',
      path: '/shops/:shopId',
      summary: 'Change a shop',
      may,
      body: shopChangesSchema,
      reply: shopReply,
      isAtomic: true,
    },
    async ({ member: { businessId }, params: { shopId }, body }) => {
      const old = await shops.require(businessId, shopId);
      const { timeZone, ...changes } = body;
      const zone = timeZone === undefined ? {} : await zoneOf(businessId, timeZone);
      const shop = await shops.change(businessId, shopId, { ...changes, ...zone });
      noteChanges(old, shop);
      return shop;
    },
  );

  route(
    {
      method: 'delete',
      path: '/shops/:shopId',
      summary: 'Remove a shop',
      may,
      reply: shopList,
      isAtomic: true,
    },
    async ({ member: { businessId }, params: { shopId } }) => {
      const { name } = await shops.require(businessId, shopId);
      for (const { beforeShopRemoval } of modules) await beforeShopRemoval?.(businessId, shopId);
      await shops.remove(businessId, shopId);
      for (const { afterShopRemoval } of modules) await afterShopRemoval?.(businessId, shopId);
      note('shop-removed', { shop: name });
      return shops.list(businessId);
    },
  );
}
