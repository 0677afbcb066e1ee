import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { idFor } from '#server/platform/runtime/random.ts';
import {
  moveProductSchema,
  newProductSchema,
  productPatchSchema,
  soldOutSchema,
} from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import {
  addProduct,
  changeProduct,
  moveProduct,
  removeProduct,
  requireExpected,
  requireProduct,
} from '#shared/catalogue/edit-catalogue.ts';
import { productReply, revisionReply, savedProductReply } from '#shared/catalogue/replies.ts';
import type { CatalogueEdit, Catalogues } from './service.ts';

const may = 'edit-catalogue';
const PRODUCT = '/products/:productId';

export function savedIn(catalogue: Catalogue, id: string): CatalogueProduct & { revision: number } {
  return { ...requireProduct(catalogue, id), revision: catalogue.revision };
}

export function addProductRoutes({ route }: Api, catalogues: Catalogues): void {
  async function revise(businessId: string, edit: CatalogueEdit): Promise<{ revision: number }> {
    const { revision } = await catalogues.revise(businessId, edit);
    return { revision };
  }

  route(
    {
      method: 'get',
      path: '/products',
      summary: 'List products',
      may,
      reply: z.array(productReply),
    },
    async ({ member }) => (await catalogues.read(member.businessId)).products,
  );

  route(
    {
      method: 'post',
      path: '/products',
      summary: 'Add a product',
      may,
      body: newProductSchema,
      isIdempotent: true,
      reply: savedProductReply,
      status: 201,
    },
    async ({ member: { businessId }, body, idempotencyKey }) => {
      const id = idFor(businessId, idempotencyKey);
      return savedIn(await catalogues.revise(businessId, (old) => addProduct(old, id, body)), id);
    },
  );

  route(
    {
      method: 'patch',
      path: PRODUCT,
      summary: 'Change a product',
      description: '`soldOut` holds for every shop, whatever each had said.',
      may,
      body: productPatchSchema,
      isAtomic: true,
      reply: savedProductReply,
    },
    async ({ member: { businessId }, params: { productId }, body: { expected, ...changes } }) => {
      const saved = await catalogues.revise(businessId, (old) => {
        requireExpected(old, productId, expected, changes);
        return changeProduct(old, productId, changes);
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
      body: soldOutSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params, body }) =>
      revise(member.businessId, (old) => changeProduct(old, params.productId, body)),
  );

  route(
    {
      method: 'post',
      path: `${PRODUCT}/move`,
      summary: 'Move a product within its group',
      may,
      body: moveProductSchema,
      isAtomic: true,
      reply: revisionReply,
    },
    ({ member, params, body }) =>
      revise(member.businessId, (old) => moveProduct(old, params.productId, body.beforeId)),
  );

  route(
    { method: 'delete', path: PRODUCT, summary: 'Remove a product', may, reply: revisionReply },
    ({ member, params }) =>
      revise(member.businessId, (old) => removeProduct(old, params.productId)),
  );
}
