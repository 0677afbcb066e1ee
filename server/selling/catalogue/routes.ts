import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { idFor } from '#server/platform/runtime/random.ts';
import { languageSchema } from '#server/platform/runtime/languages.ts';
import * as schemas from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { changeCurrency } from '#shared/catalogue/change-currency.ts';
import * as edits from '#shared/catalogue/edit-catalogue.ts';
import {
  orderGroups,
  renameGroup,
  setGroupHours,
  translateGroup,
} from '#shared/catalogue/edit-groups.ts';
import { catalogueReply, menuReply, productReply } from '#shared/catalogue/product.ts';
import { revisionReply, savedProductReply } from '#shared/catalogue/product.ts';
import { parse } from '#shared/core/parse.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Context } from './service.ts';
import { catalogueWithin, productWithin } from './within.ts';

const may = 'edit-catalogue';
/** Previews need the catalogue, so whoever edits content may read it. */
const reading = { may: 'edit-content', keepsToLimits: true } as const;
const PRODUCT = '/products/:productId';
const IN_SHOP = '/shops/:shopId/products/:productId';

export const revisionOf = ({ revision }: Catalogue): { revision: number } => ({ revision });

function savedIn(catalogue: Catalogue, id: string): CatalogueProduct & { revision: number } {
  return { ...edits.requireProduct(catalogue, id), ...revisionOf(catalogue) };
}

export function requireLanguages(translations?: object | null): void {
  for (const language of Object.keys(translations ?? {})) parse(languageSchema, language);
}

export function addCatalogueRoutes({ route }: Api, { catalogues, shops }: Context): void {
  const { read, revise, menuFor } = catalogues;

  route(
    {
      method: 'get',
      path: '/products',
      summary: 'List products',
      ...reading,
      reply: z.array(productReply),
    },
    async ({ member }) => catalogueWithin(member, await read(member.businessId)).products,
  );

  route(
    {
      method: 'post',
      path: '/products',
      summary: 'Add a product',
      may,
      body: schemas.newProductSchema,
      isIdempotent: true,
      reply: savedProductReply,
      status: 201,
    },
    async ({ member: { businessId }, body, idempotencyKey }) => {
      requireLanguages(body.translations);
      const id = idFor(businessId, idempotencyKey);
      return savedIn(await revise(businessId, (old) => edits.addProduct(old, id, body)), id);
    },
  );

  route(
    {
      method: 'patch',
      path: PRODUCT,
      summary: 'Change a product',
      description: '`soldOut` holds for every shop, whatever each had said.',
      may,
      body: schemas.productPatchSchema,
      isAtomic: true,
      reply: savedProductReply,
    },
    async ({
      member: { businessId },
      params: { productId },
      body: { expected, ...changes },
      t,
    }) => {
      requireLanguages(changes.translations);
      const saved = await revise(businessId, (old) => {
        edits.requireExpected(t, old, productId, expected, changes);
        return edits.changeProduct(old, productId, changes);
      });
      return savedIn(saved, productId);
    },
  );

  route(
    {
      method: 'post',
      path: `${PRODUCT}/sold-out`,
      summary: 'Mark a product sold out in every shop',
      description: 'Unlike other changes, this is accepted when the disk is nearly full.',
      may,
      body: schemas.soldOutSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params, body }) =>
      revise(member.businessId, (old) => edits.changeProduct(old, params.productId, body)).then(
        revisionOf,
      ),
  );

  route(
    {
      method: 'post',
      path: `${PRODUCT}/move`,
      summary: 'Move a product within its group',
      may,
      body: schemas.moveProductSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params, body }) =>
      revise(member.businessId, (old) =>
        edits.moveProduct(old, params.productId, body.beforeId),
      ).then(revisionOf),
  );

  route(
    { method: 'delete', path: PRODUCT, summary: 'Remove a product', may, reply: revisionReply },
    ({ member, params }) =>
      revise(member.businessId, (old) => edits.removeProduct(old, params.productId)).then(
        revisionOf,
      ),
  );

  route(
    {
      method: 'get',
      path: '/catalogue',
      summary: 'Read the catalogue',
      ...reading,
      reply: catalogueReply,
    },
    async ({ member }) => catalogueWithin(member, await read(member.businessId)),
  );

  route(
    {
      method: 'patch',
      path: '/catalogue',
      summary: 'Set the currency or the order of groups',
      description: 'Prices keep their figure: 12.00 in dollars becomes 12 in yen.',
      may,
      body: schemas.catalogueChangesSchema,
      reply: catalogueReply,
    },
    ({ member, body: { currency, roundPrices, groups = [] } }) =>
      revise(member.businessId, async (old) =>
        orderGroups(
          await inSlices(changeCurrency(old, currency ?? old.currency, { roundPrices })),
          groups,
        ),
      ),
  );

  route(
    {
      method: 'post',
      path: '/catalogue/order-groups',
      summary: 'Set the order of groups',
      description: 'Its reply is small enough to keep, so a resend cannot undo a later change.',
      may,
      body: schemas.catalogueChangesSchema.pick({ groups: true }).required(),
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, body }) =>
      revise(member.businessId, (old) => orderGroups(old, body.groups)).then(revisionOf),
  );

  route(
    {
      method: 'post',
      path: '/catalogue/rename-group',
      summary: 'Rename a group',
      description:
        'Menu boards that show the group follow it. To change only its second names, give the same name twice.',
      may,
      body: schemas.renameGroupSchema,
      reply: catalogueReply,
    },
    ({ member, body: { from, to, translations } }) => {
      requireLanguages(translations);
      return revise(member.businessId, (old) =>
        translateGroup(renameGroup(old, from, to), to, translations),
      );
    },
  );

  route(
    {
      method: 'post',
      path: '/catalogue/group-hours',
      summary: 'Set the hours in which a group is sold',
      may,
      body: schemas.groupHoursSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, body }) =>
      revise(member.businessId, (old) => setGroupHours(old, body)).then(revisionOf),
  );

  route(
    {
      method: 'get',
      path: '/shops/:shopId/menu',
      summary: 'Read what a shop sells',
      may: 'mark-sold-out',
      keepsToLimits: true,
      reply: menuReply,
    },
    async ({ member, params: { shopId } }) => {
      await shops.requireFor(member, shopId);
      return menuFor(member.businessId, shopId);
    },
  );

  route(
    {
      method: 'patch',
      path: IN_SHOP,
      summary: 'Set a price in one shop, or leave a product out of it',
      may,
      keepsToLimits: true,
      body: schemas.shopTermsSchema,
      isAtomic: true,
      reply: savedProductReply,
    },
    async ({ member, params: { shopId, productId }, body: { expected, ...terms }, t }) => {
      await shops.requireFor(member, shopId);
      const saved = await revise(member.businessId, (old) => {
        edits.requireExpected(t, old, productId, expected);
        return edits.changeInShop(old, productId, { shopId, ...terms });
      });
      return {
        ...productWithin(member, edits.requireProduct(saved, productId)),
        ...revisionOf(saved),
      };
    },
  );

  route(
    {
      method: 'post',
      path: `${IN_SHOP}/sold-out`,
      summary: 'Mark a product sold out in one shop',
      may: 'mark-sold-out',
      keepsToLimits: true,
      body: schemas.soldOutSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    async ({ member, params: { shopId, productId }, body }) => {
      await shops.requireFor(member, shopId);
      const mark = { shopId, ...body };
      return revisionOf(
        await revise(member.businessId, (old) => edits.changeInShop(old, productId, mark)),
      );
    },
  );
}
