import { z } from 'zod';
import { worksIn } from '#shared/business/permissions.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { shopReply } from '#shared/screens/replies.ts';
import { newShopSchema, shopChangesSchema } from '#shared/screens/shop.ts';
import type { Catalogues } from '../catalogue/service.ts';
import type { Api } from '../transport/api.ts';
import type { Shops } from './service.ts';

const may = 'manage-screens';
const shopList = z.array(shopReply).describe('Oldest first.');

interface Dependencies {
  shops: Shops;
  catalogues: Catalogues;
  hasScreens: (businessId: string, place: { shopId: string }) => Promise<boolean>;
  hasStaff: (businessId: string, shopId: string) => Promise<boolean>;
}

export function addShopRoutes({ route }: Api, dependencies: Dependencies): void {
  const { shops, catalogues, hasScreens, hasStaff } = dependencies;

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
    async ({ member: { businessId }, body }) => {
      const timeZone = body.timeZone ?? (await shops.require(businessId)).timeZone;
      return shops.create(businessId, { ...body, timeZone });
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
    ({ member, params, body }) => shops.change(member.businessId, params.shopId, body),
  );

  route(
    { method: 'delete', path: '/shops/:shopId', summary: 'Remove a shop', may, reply: shopList },
    async ({ member, params }) => {
      if (await hasScreens(member.businessId, params)) {
        throw new Refusal('in-use', 'This shop still has screens. Move or remove them first.');
      }
      if (await hasStaff(member.businessId, params.shopId)) {
        throw new Refusal(
          'in-use',
          'This shop still has counter staff or invitations. Move or remove them first.',
        );
      }
      await shops.remove(member.businessId, params.shopId);
      await catalogues.forgetShop(member.businessId, params.shopId);
      return shops.list(member.businessId);
    },
  );
}
