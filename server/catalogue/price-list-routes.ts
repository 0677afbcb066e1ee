import { Readable } from 'node:stream';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { delimiterFor, exportRows } from '#shared/shop/price-list/cells.ts';
import { importOptionsSchema, previewReply } from '#shared/shop/price-list/preview.ts';
import type { Table } from '#shared/shop/price-list/table.ts';
import { savedProductReply } from '#shared/shop/replies.ts';
import type { CreateRateLimit } from '../platform/rate-limit.ts';
import type { Api } from '../transport/api.ts';
import { readPriceList } from './price-list-file.ts';
import { applyImport, previewImport } from './price-list-import.ts';
import { receivePriceList } from './price-list-middleware.ts';
import type { Catalogues } from './service.ts';

const may = 'edit-catalogue';

const confirmationSchema = importOptionsSchema.extend({
  token: z.string('Preview the list first, and send that preview’s token.').max(100),
});

interface Dependencies {
  catalogues: Catalogues;
  createRateLimit: CreateRateLimit;
}

export function addPriceListRoutes({ route }: Api, dependencies: Dependencies): void {
  const { catalogues, createRateLimit } = dependencies;
  const uploads = createRateLimit({ name: 'price-list', attempts: 200, perSeconds: 15 * 60 });

  async function receive(businessId: string, request: Request, response: Response): Promise<Table> {
    await uploads.spend(businessId);
    return readPriceList(await receivePriceList(request, response));
  }

  route(
    { method: 'get', path: '/products.csv', summary: 'Export the price list', may, reply: 'csv' },
    async ({ member }) => {
      const catalogue = await catalogues.read(member.businessId);
      return {
        fileName: 'price-list.csv',
        delimiter: delimiterFor(catalogue.currency),
        rows: Readable.from(exportRows(catalogue)),
      };
    },
  );

  route(
    {
      method: 'post',
      path: '/price-list/preview',
      summary: 'Preview a price list',
      description: 'Says what importing a CSV file would do. Changes nothing.',
      may,
      query: importOptionsSchema,
      isUpload: true,
      reply: previewReply,
    },
    async ({ member: { businessId }, query, request, response }) => {
      const table = await receive(businessId, request, response);
      return previewImport(await catalogues.read(businessId), table, query);
    },
  );

  route(
    {
      method: 'post',
      path: '/price-list/import',
      summary: 'Import a price list',
      description: 'Takes the file and options of a preview, and does what it said or nothing.',
      may,
      query: confirmationSchema,
      isUpload: true,
      reply: savedProductReply.pick({ revision: true }),
    },
    async ({ member: { businessId }, query, request, response, note }) => {
      const table = await receive(businessId, request, response);
      const { revision } = await catalogues.read(businessId);
      const saved = await catalogues.revise(businessId, (old) => applyImport(old, table, query));
      if (saved.revision !== revision) note('Imported a price list.');
      return { revision: saved.revision };
    },
  );
}
