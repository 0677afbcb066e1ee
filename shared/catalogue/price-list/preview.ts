import { z } from 'zod';
import { fault } from '../../core/parse.ts';
import { currencySchema } from '../catalogue-schemas.ts';
import { catalogueReply, productReply } from '../product.ts';

export const importOptionsSchema = z.object({
  currency: currencySchema.shape.code
    .optional()
    .describe('For an empty catalogue. By default, the one that the file names.'),
  suggestedCurrency: currencySchema.shape.code
    .optional()
    .describe('For an empty catalogue, unless the file names another.'),
  locale: currencySchema.shape.locale.optional().describe('How to write a new currency.'),
  missing: z
    .enum(['keep', 'remove'], fault('missing must be keep or remove.'))
    .default('keep')
    .describe('What becomes of products that the file lacks.'),
  answers: z
    .string(fault('Send answers once, with commas between them.'))
    .optional()
    .describe('As `id:value`, with commas between. A topic in place of an id answers the rest.'),
});

const details = productReply
  .omit({ id: true, groupId: true, image: true, overrides: true, allergenCodes: true })
  .extend({
    groupTranslations: catalogueReply.shape.groupTranslations
      .unwrap()
      .valueType.optional()
      .describe('The second names of its group, by language.'),
  });
const row = z.int().describe('As a spreadsheet counts.');

const change = z.object({
  row,
  id: z.string(),
  fields: z.array(details.keyof()),
  before: details,
  after: details,
  ownPrices: z.int().describe('How many shops have a price of their own, which stays.'),
});

const question = z.object({
  id: z.string(),
  topic: z.string().describe('Questions on one topic can be answered together.'),
  row,
  text: z.string(),
  choices: z.array(z.object({ value: z.string(), label: z.string() })),
  answer: z.string().optional(),
});

const error = z.object({
  row,
  message: z.string(),
  awaitsAnswer: z.literal(true).optional().describe('It is one of the questions.'),
});

const board = z.object({
  title: z.string(),
  feed: z.string().describe('The name of the feed that it is in.'),
  lost: z.int().describe('How many of its products are removed, or move to another group.'),
  left: z.int().describe('How many it shows afterwards.'),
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
    boards: z.array(board).describe('The menu boards that would lose products.'),
    errors: z.array(error).describe('These rows are left out.'),
    questions: z.array(question).describe('About rows that can be read in two ways.'),
    offSale: z.array(z.object({ row, name: z.string() })).describe('Archived, and so left out.'),
    ignoredColumns: z.array(z.string()),
    removesMissing: z.boolean().describe('Never while there are errors.'),
  })
  .meta({ id: 'PriceListPreview' });

export const FIELDS = details.keyof().options;

export type ImportOptions = z.output<typeof importOptionsSchema>;
export type Details = z.output<typeof details>;
export type Question = z.output<typeof question>;
export type Preview = z.output<typeof previewReply>;
