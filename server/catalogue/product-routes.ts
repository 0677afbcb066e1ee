import { z } from 'zod';
import { newProductSchema, productChangesSchema } from '#shared/shop/catalogue-schemas.ts';
import type { Catalogue, CatalogueProduct } from '#shared/shop/catalogue.ts';
import {
  addProduct,
  changeProduct,
  removeProduct,
  requireProduct,
} from '#shared/shop/edit-catalogue.ts';
import { productReply, savedProductReply } from '#shared/shop/replies.ts';
import { idFor } from '../platform/random.ts';
import type { Api } from '../transport/api.ts';
import type { Catalogues } from './service.ts';

const may = 'edit-catalogue';
const PRODUCT = '/products/:productId';

export function savedIn(catalogue: Catalogue, id: string): CatalogueProduct & { revision: number } {
  return { ...requireProduct(catalogue, id), revision: catalogue.revision };
}

export function addProductRoutes({ route }: Api, catalogues: Catalogues): void {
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
      body: productChangesSchema,
      reply: savedProductReply,
    },
    async ({ member: { businessId }, params: { productId }, body }) => {
      const saved = await catalogues.revise(businessId, (old) =>
        changeProduct(old, productId, body),
      );
      return savedIn(saved, productId);
    },
  );

  route(
    {
      method: 'delete',
      path: PRODUCT,
      summary: 'Remove a product',
      may,
      reply: savedProductReply.pick({ revision: true }),
    },
    async ({ member: { businessId }, params: { productId } }) => {
      const { revision } = await catalogues.revise(businessId, (old) =>
        removeProduct(old, productId),
      );
      return { revision };
    },
  );
}
