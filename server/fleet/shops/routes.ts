import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Module } from '#server/platform/modules/module.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { worksIn } from '#shared/identity/permissions.ts';
import { shopReply } from '#shared/screens/replies.ts';
import { newShopSchema, shopChangesSchema, type Shop } from '#shared/screens/shop.ts';
import type { Shops } from './service.ts';

const may = 'manage-screens';
const shopList = z.array(shopReply).describe('Oldest first.');

interface Dependencies {
  shops: Shops;
  businesses: Businesses;
  modules: readonly Module[];
}

/** For the history. */
function shopSentences(old: Shop, shop: Shop): string[] {
  const { name, timeZone, hasOwnTimeZone, openingHours } = shop;
  return [
    old.name !== name && `Renamed the shop “${old.name}” to “${name}”.`,
    old.timeZone !== timeZone && `Changed the time zone of the shop “${name}” to ${timeZone}.`,
    old.timeZone === timeZone &&
      old.hasOwnTimeZone !== hasOwnTimeZone &&
      `Gave the shop “${name}” ${hasOwnTimeZone ? 'its own' : 'the business’s'} time zone.`,
    !isDeepStrictEqual(old.openingHours, openingHours) &&
      `Changed the opening hours of the shop “${name}”.`,
  ].filter((each) => each !== false);
}

export function addShopRoutes({ route }: Api, dependencies: Dependencies): void {
  const { shops, businesses, modules } = dependencies;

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
      status: 201,
    },
    async ({ member: { businessId }, body, note }) => {
      const zone = await zoneOf(businessId, body.timeZone);
      const shop = await shops.create(businessId, { ...body, ...zone });
      note(`Added the shop “${shop.name}”.`);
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
    },
    async ({ member: { businessId }, params: { shopId }, body, note }) => {
      const old = await shops.require(businessId, shopId);
      const { timeZone, ...changes } = body;
      const zone = timeZone === undefined ? {} : await zoneOf(businessId, timeZone);
      const shop = await shops.change(businessId, shopId, { ...changes, ...zone });
      note(...shopSentences(old, shop));
      return shop;
    },
  );

  route(
    { method: 'delete', path: '/shops/:shopId', summary: 'Remove a shop', may, reply: shopList },
    async ({ member: { businessId }, params: { shopId }, note }) => {
      const { name } = await shops.require(businessId, shopId);
      for (const { beforeShopRemoval } of modules) await beforeShopRemoval?.(businessId, shopId);
      await shops.remove(businessId, shopId);
      for (const { afterShopRemoval } of modules) await afterShopRemoval?.(businessId, shopId);
      note(`Removed the shop “${name}”.`);
      return shops.list(businessId);
    },
  );
}
