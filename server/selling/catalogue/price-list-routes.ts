// The server keeps nothing between a preview and its confirmation. The file is sent again, and the
// token shows that it still does what the user was told.
import type { Request, Response } from 'express';
import multer, { memoryStorage, MulterError } from 'multer';
import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { digest, newId } from '#server/platform/runtime/random.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { settleLayout } from '#shared/catalogue/price-list/layout.ts';
import type { Layout, Sheet, Surroundings } from '#shared/catalogue/price-list/layout.ts';
import { MAX_FILE_BYTES, TOO_LARGE } from '#shared/catalogue/price-list/limits.ts';
import { planImport, type Plan } from '#shared/catalogue/price-list/plan.ts';
import { importOptionsSchema, previewReply } from '#shared/catalogue/price-list/preview.ts';
import type { ImportOptions } from '#shared/catalogue/price-list/preview.ts';
import { showLayout } from '#shared/catalogue/price-list/show-layout.ts';
import type { Table } from '#shared/catalogue/price-list/table.ts';
import { revisionReply } from '#shared/catalogue/product.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import { fault } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { priceListOf } from './download.ts';
import { loadGlossary, readSheet, tableOf, type PriceListFile } from './price-list-file.ts';
import type { LayoutMemory } from './price-list-memory.ts';
import type { Context } from './service.ts';

export const PRICE_LIST_RATE = { name: 'price-list', attempts: 200, perSeconds: 15 * 60 };

const may = 'edit-catalogue';
const NO_ROWS: Table = { priceHeading: { row: 1 }, rows: [], ignoredColumns: [] };

interface Upload {
  member: { businessId: string };
  query: ImportOptions;
  request: Request;
  response: Response;
  t: Translate;
}

interface Received {
  sheet: Sheet;
  layout: Layout;
  surroundings: Surroundings & { shops: Shop[] };
}

const confirmationSchema = importOptionsSchema.extend({
  token: z.string(fault('Preview the list first, and send that preview’s token.')).max(100),
});

async function fingerprint(facts: unknown[]): Promise<string> {
  const digests = await inSlices(mapInSteps(facts, (fact) => digest(JSON.stringify(fact))));
  return digest(digests.join()).slice(0, 22);
}

/** How the file was understood. An import leaves this as it was. */
const readingOf = ({ rows, ...columns }: Table, { preview }: Plan): Promise<string> =>
  fingerprint([columns, ...rows, preview.currency.code, preview.errors.map(({ row }) => row)]);

/** Only what the import touches, so that other edits can go on meanwhile. */
function effectOf({ preview }: Plan): Promise<string> {
  const changes = preview.changed.map(({ id, fields, before, after }) => [
    [id, after.unit],
    fields.map((field) => [field, before[field], after[field]]),
  ]);
  return fingerprint([
    ...preview.added,
    ...changes,
    ...preview.newSets,
    preview.removesMissing && preview.missing,
  ]);
}

async function receivePriceList(request: Request, response: Response): Promise<PriceListFile> {
  const tooLarge = new Refusal('too-large', TOO_LARGE);
  // The parser would read all of a huge body before it answered.
  if (Number(request.get('Content-Length')) > 2 * MAX_FILE_BYTES) throw tooLarge;

  const limits = { fileSize: MAX_FILE_BYTES, files: 1, fields: 0 };
  const receive = multer({ storage: memoryStorage(), limits }).single('file');
  const error = await new Promise<unknown>((done) => void receive(request, response, done));
  if (error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE') throw tooLarge;
  if (error || !request.file) {
    throw new Refusal(
      'invalid-input',
      msg('Send only the list, as multipart/form-data, in "file".'),
    );
  }
  return { name: request.file.originalname, bytes: request.file.buffer };
}

export function addPriceListRoutes({ route }: Api, context: Context, memory: LayoutMemory): void {
  const { catalogues, shops, createRateLimit, modules } = context;
  const uploads = createRateLimit(PRICE_LIST_RATE);
  // A list takes far more memory once it is read, so a business has one read at a time.
  const inTurn = createKeyedQueue({ maxLength: 10, maxWaitMs: 15_000 });

  async function receive({ member, query, request, response, t }: Upload): Promise<Received> {
    const { businessId } = member;
    await uploads.spend(businessId);
    const file = await receivePriceList(request, response);
    const sheet = await inTurn(businessId, () => readSheet(businessId, file, query.sheet));
    const surroundings = {
      t,
      glossary: await loadGlossary(),
      shops: await shops.list(businessId),
      recall: await memory.recall(businessId),
    };
    return {
      sheet,
      surroundings,
      layout: await inSlices(settleLayout(sheet, query, surroundings)),
    };
  }

  route(
    { method: 'get', path: '/products.csv', summary: 'Export the price list', may, reply: 'csv' },
    async ({ member, t }) => ({
      fileName: t('price-list.csv'),
      ...(await priceListOf(context, member.businessId, t)),
    }),
  );

  route(
    {
      method: 'post',
      path: '/price-list/preview',
      summary: 'Preview a price list',
      description: 'Says what importing a CSV or .xlsx file would do. Changes nothing.',
      may,
      query: importOptionsSchema,
      isUpload: true,
      reply: previewReply,
    },
    async (call) => {
      const [{ businessId }, { query }] = [call.member, call];
      const { sheet, layout, surroundings } = await receive(call);
      const showsProblem = layout.problem && query.unclearColumns === 'show';
      const table = showsProblem ? NO_ROWS : await tableOf(sheet, layout);
      const catalogue = await catalogues.read(businessId);
      const listed = modules.map(async ({ listBoards }) => (await listBoards?.(businessId)) ?? []);
      const boards = (await Promise.all(listed)).flat();
      const business = { catalogue, shops: surroundings.shops, boards, newId };
      const options = showsProblem ? { ...query, missing: 'keep' as const } : query;
      const plan = await inSlices(planImport(surroundings, business, table, options));
      const token = `${await readingOf(table, plan)}.${await effectOf(plan)}`;
      return { token, ...plan.preview, layout: showLayout(sheet, layout, surroundings) };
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
      reply: revisionReply,
    },
    async (call) => {
      const [{ businessId }, { query }] = [call.member, call];
      const { sheet, layout, surroundings } = await receive(call);
      const table = await tableOf(sheet, layout);
      const [reading, effect] = query.token.split('.');
      async function apply(catalogue: Catalogue): Promise<Catalogue> {
        const business = { catalogue, shops: surroundings.shops, newId };
        const plan = await inSlices(planImport(surroundings, business, table, query));
        const isDoneAlready = plan.result === catalogue;
        const isAsPreviewed =
          reading === (await readingOf(table, plan)) &&
          (isDoneAlready || effect === (await effectOf(plan)));
        if (!isAsPreviewed) throw new Refusal('preview-outdated');
        return plan.result;
      }
      const cause = { code: 'price-list-imported', params: {} } as const;
      const { revision } = await catalogues.revise(businessId, apply, cause);
      if (query.columns || query.headingRow !== undefined)
        await memory.remember(businessId, layout.key, layout.corrections);
      return { revision };
    },
  );
}
