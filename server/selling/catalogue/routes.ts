import type { Shops } from '#server/fleet/shops/service.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Module } from '#server/platform/modules/module.ts';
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
import { catalogueReply, menuReply, savedProductReply } from '#shared/catalogue/replies.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { revisionReply, savedIn } from './product-routes.ts';
import type { Catalogues } from './service.ts';

const may = 'edit-catalogue';
const IN_SHOP = '/shops/:shopId/products/:productId';

interface Dependencies {
  catalogues: Catalogues;
  shops: Shops;
  modules: readonly Module[];
}

export function addCatalogueRoutes({ route }: Api, dependencies: Dependencies): void {
  const { catalogues, shops, modules } = dependencies;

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
      path: '/catalogue/rename-group',
      summary: 'Rename a group',
      description: 'Menu boards that show the group follow it.',
      may,
      body: renameGroupSchema,
      reply: catalogueReply,
    },
    async ({ member: { businessId }, body: { from, to } }) => {
      const saved = await catalogues.revise(businessId, (old) => renameGroup(old, from, to));
      // On a resend too, which mends a rename that was cut short here.
      for (const { afterGroupRename } of modules) await afterGroupRename?.(businessId, from, to);
      return saved;
    },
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
      reply: revisionReply,
    },
    async ({ member, params: { shopId, productId }, body }) => {
      const { revision } = await override(member, productId, { shopId, ...body });
      return { revision };
    },
  );
}
