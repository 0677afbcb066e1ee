import type { Shops } from '#server/fleet/shops/service.ts';
import type { Api } from '#server/platform/http/api.ts';
import {
  catalogueChangesSchema,
  renameGroupSchema,
  shopPriceSchema,
  soldOutSchema,
  type Expected,
} from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { changeCurrency } from '#shared/catalogue/change-currency.ts';
import {
  changeInShop,
  requireExpected,
  type ShopChange,
} from '#shared/catalogue/edit-catalogue.ts';
import { orderGroups, renameGroup } from '#shared/catalogue/edit-groups.ts';
import { menuReply } from '#shared/catalogue/product.ts';
import { catalogueReply, revisionReply, savedProductReply } from '#shared/catalogue/replies.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { savedIn } from './product-routes.ts';
import type { Catalogues } from './service.ts';

const may = 'edit-catalogue';
const IN_SHOP = '/shops/:shopId/products/:productId';

interface Dependencies {
  catalogues: Catalogues;
  shops: Shops;
}

export function addCatalogueRoutes({ route }: Api, dependencies: Dependencies): void {
  const { catalogues, shops } = dependencies;

  async function override(
    member: Member,
    productId: string,
    { expected, ...change }: ShopChange & { expected?: Expected },
  ): Promise<Catalogue> {
    await shops.requireFor(member, change.shopId);
    return catalogues.revise(member.businessId, (old) => {
      requireExpected(old, productId, expected);
      return changeInShop(old, productId, change);
    });
  }

  route(
    {
      method: 'get',
      path: '/catalogue',
      summary: 'Read the catalogue',
      may,
      reply: catalogueReply,
    },
    ({ member }) => catalogues.read(member.businessId),
  );

  route(
    {
      method: 'patch',
      path: '/catalogue',
      summary: 'Set the currency or the order of groups',
      description: 'Prices keep their figure: 12.00 in dollars becomes 12 in yen.',
      may,
      body: catalogueChangesSchema,
      reply: catalogueReply,
    },
    ({ member, body: { currency, roundPrices, groups = [] } }) =>
      catalogues.revise(member.businessId, (old) =>
        orderGroups(changeCurrency(old, currency ?? old.currency, { roundPrices }), groups),
      ),
  );

  route(
    {
      method: 'post',
      path: '/catalogue/order-groups',
      summary: 'Set the order of groups',
      description: 'Its reply is small enough to keep, so a resend cannot undo a later change.',
      may,
      body: catalogueChangesSchema.pick({ groups: true }).required(),
      isAtomic: true,
      reply: revisionReply,
    },
    async ({ member: { businessId }, body: { groups } }) => {
      const { revision } = await catalogues.revise(businessId, (old) => orderGroups(old, groups));
      return { revision };
    },
  );

  route(
    {
      method: 'post',
      path: '/catalogue/rename-group',
      summary: 'Rename a group',
      description: 'Menu boards that show the group follow it.',
      may,
      body: renameGroupSchema,
      reply: catalogueReply,
    },
    ({ member, body: { from, to } }) =>
      catalogues.revise(member.businessId, (old) => renameGroup(old, from, to)),
  );

  route(
    {
      method: 'get',
      path: '/shops/:shopId/menu',
      summary: 'Read what a shop sells',
      may: 'mark-sold-out',
      reply: menuReply,
    },
    async ({ member, params: { shopId } }) => {
      await shops.requireFor(member, shopId);
      return catalogues.menuFor(member.businessId, shopId);
    },
  );

  route(
    {
      method: 'patch',
      path: IN_SHOP,
      summary: 'Set a price in one shop',
      may,
      body: shopPriceSchema,
      isAtomic: true,
      reply: savedProductReply,
    },
    async ({ member, params: { shopId, productId }, body }) =>
      savedIn(await override(member, productId, { shopId, ...body }), productId),
  );

  route(
    {
      method: 'post',
      path: `${IN_SHOP}/sold-out`,
      summary: 'Mark a product sold out in one shop',
      may: 'mark-sold-out',
      body: soldOutSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    async ({ member, params: { shopId, productId }, body }) => {
      const { revision } = await override(member, productId, { shopId, ...body });
      return { revision };
    },
  );
}
