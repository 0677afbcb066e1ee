import { z } from 'zod';
import { currencySchema } from '../catalogue-schemas.ts';
import { catalogueReply, productReply } from '../replies.ts';

export const importOptionsSchema = z.object({
  currency: currencySchema.shape.code
    .optional()
    .describe('For an empty catalogue. By default, the one that the file names.'),
  locale: currencySchema.shape.locale.optional().describe('How to write a new currency.'),
  missing: z
    .enum(['keep', 'remove'], 'missing must be keep or remove.')
    .default('keep')
    .describe('What becomes of products that the file lacks.'),
});

const details = productReply.omit({ id: true, image: true, overrides: true });
const row = z.int().describe('As a spreadsheet counts.');

const change = z.object({
  row,
  id: z.string(),
  fields: z.array(details.keyof()),
  before: details,
  after: details,
});

export const previewReply = z
  .object({
    token: z.string().describe('Confirms this preview.'),
    currency: catalogueReply.shape.currency,
    isFirstImport: z.boolean().describe('The catalogue is empty, so it takes this currency.'),
    namesCurrency: z.boolean().describe('The file says which currency it is in.'),
    added: z.array(details.extend({ row })),
    changed: z.array(change),
    unchanged: z.int(),
    missing: z.array(productReply.pick({ id: true, name: true })).describe('Not in the file.'),
    errors: z.array(z.object({ row, message: z.string() })).describe('These rows are left out.'),
    ignoredColumns: z.array(z.string()),
    removesMissing: z.boolean().describe('Never while there are errors.'),
  })
  .meta({ id: 'PriceListPreview' });

export const FIELDS = details.keyof().options;

export type ImportOptions = z.output<typeof importOptionsSchema>;
export type Details = z.output<typeof details>;
export type Preview = z.output<typeof previewReply>;
