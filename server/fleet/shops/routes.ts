import { z } from 'zod';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Orders } from '#server/selling/orders/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { worksIn } from '#shared/identity/permissions.ts';
import { isOpen } from '#shared/orders/order.ts';
import { shopReply } from '#shared/screens/replies.ts';
import { newShopSchema, shopChangesSchema, type Shop } from '#shared/screens/shop.ts';
import { shopSentences } from './sentences.ts';
import type { Shops } from './service.ts';

const may = 'manage-screens';
const shopList = z.array(shopReply).describe('Oldest first.');

interface Dependencies {
  shops: Shops;
  businesses: Businesses;
  catalogues: Catalogues;
  orders: Orders;
  hasScreens: (businessId: string, place: { shopId: string }) => Promise<boolean>;
  hasStaff: (businessId: string, shopId: string) => Promise<boolean>;
}

export function addShopRoutes({ route }: Api, dependencies: Dependencies): void {
  const { shops, businesses, catalogues, orders, hasScreens, hasStaff } = dependencies;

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
    async ({ member, params, note }) => {
      const { name } = await shops.require(member.businessId, params.shopId);
      if (await hasScreens(member.businessId, params)) {
        throw new Refusal('in-use', 'This shop still has screens. Move or remove them first.');
      }
      if (await hasStaff(member.businessId, params.shopId)) {
        throw new Refusal(
          'in-use',
          'This shop still has counter staff or invitations. Move or remove them first.',
        );
      }
      if ((await orders.queueOf(member.businessId, params.shopId)).orders.some(isOpen)) {
        throw new Refusal(
          'in-use',
          'This shop still has open orders. Finish or cancel them at the counter first.',
        );
      }
      await shops.remove(member.businessId, params.shopId);
      await catalogues.forgetShop(member.businessId, params.shopId);
      note(`Removed the shop “${name}”.`);
      return shops.list(member.businessId);
    },
  );
}
