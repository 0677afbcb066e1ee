import { Refusal } from '#shared/protocol/refusal.ts';
import { newShopSchema, shopChangesSchema } from '#shared/screens/shop.ts';
import type { Api } from '../transport/api.ts';
import type { Shops } from './service.ts';

const may = 'manage-screens';

interface Dependencies {
  shops: Shops;
  hasScreens: (businessId: string, place: { shopId: string }) => Promise<boolean>;
}

export function addShopRoutes({ route }: Api, { shops, hasScreens }: Dependencies): void {
  route({ method: 'get', path: '/shops', may }, ({ member }) => shops.list(member.businessId));

  route(
    { method: 'post', path: '/shops', may, body: newShopSchema, status: 201 },
    async ({ member: { businessId }, body }) => {
      const timeZone = body.timeZone ?? (await shops.require(businessId)).timeZone;
      return shops.create(businessId, { ...body, timeZone });
    },
  );

  route(
    { method: 'patch', path: '/shops/:shopId', may, body: shopChangesSchema },
    ({ member, params, body }) => shops.change(member.businessId, params.shopId, body),
  );

  route({ method: 'delete', path: '/shops/:shopId', may }, async ({ member, params }) => {
    if (await hasScreens(member.businessId, params)) {
      throw new Refusal('in-use', 'This shop still has screens. Move or remove them first.');
    }
    await shops.remove(member.businessId, params.shopId);
    return shops.list(member.businessId);
  });
}
