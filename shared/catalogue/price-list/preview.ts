import { z } from 'zod';
import { fault } from '../../core/parse.ts';
import { currencySchema } from '../catalogue-schemas.ts';
import { offerReply } from '../offer.ts';
import { catalogueReply, productReply } from '../product.ts';
import { override } from '../reply-parts.ts';
import { HEADING_ROWS } from './limits.ts';

const COLUMNS_MESSAGE = fault('Send columns once, as in 1:name,2:price.');
const HEADING_ROW_MESSAGE = fault('headingRow is a whole number from 0 to {limit}.', {
  limit: HEADING_ROWS,
});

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
  sheet: z.coerce
    .number<number>()
    .int()
    .min(1)
    .optional()
    .describe('Of a workbook, counting from 1. By default, the first that is not hidden.'),
  headingRow: z.coerce
    .number<number>(HEADING_ROW_MESSAGE)
    .int(HEADING_ROW_MESSAGE)
    .min(0, HEADING_ROW_MESSAGE)
    .max(HEADING_ROWS, HEADING_ROW_MESSAGE)
    .optional()
    .describe('The row that holds the headings, or 0 if none does.'),
  columns: z
    .string(COLUMNS_MESSAGE)
    .regex(/^(?:[1-9]\d{0,2}:[\w:-]+(?:,(?!$)|$))*$/, COLUMNS_MESSAGE)
    .optional()
    .describe('Corrects the guess, as in `1:name,2:price`. An import remembers it.'),
  unclearColumns: z
    .enum(['refuse', 'show'], fault('unclearColumns must be refuse or show.'))
    .optional()
    .describe('With `show`, a list that cannot be read has a preview with a `layout.problem`.'),
});

const details = productReply
  .omit({ id: true, groupId: true, image: true, overrides: true, allergenCodes: true })
  .omit({ optionSetIds: true, surcharges: true })
  .extend({
    groupTranslations: catalogueReply.shape.groupTranslations
      .unwrap()
      .valueType.optional()
      .describe('The second names of its group, by language.'),
    choices: z
      .array(z.string())
      .optional()
      .describe('Each of its sets, in words. In a change, only if they differ.'),
    offer: offerReply
      .pick({ priceCents: true, percentOff: true })
      .extend({ firstDay: z.string().optional(), lastDay: z.string().optional() })
      .optional()
      .describe('The one that a list’s sale price makes.'),
    shops: z
      .array(override.omit({ soldOut: true }).extend({ name: z.string() }))
      .optional()
      .describe('The shops whose own price, or whose selling of it, changes.'),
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

export const workbookReply = z.object({
  sheet: z.int().describe('The one that was read.'),
  sheets: z.array(z.object({ number: z.int(), name: z.string() })),
});

const layout = z.object({
  workbook: workbookReply.optional(),
  headingRow: z.int().describe('0 if the list has no headings.'),
  topRows: z.array(z.object({ row, text: z.string() })).describe('Those that could be headings.'),
  columns: z.array(
    z.object({
      number: z.int(),
      heading: z.string(),
      samples: z.array(z.string()),
      role: z.string(),
    }),
  ),
  roles: z
    .array(z.object({ value: z.string(), label: z.string() }))
    .describe('All that there are.'),
  isRemembered: z.boolean().describe('A list with these headings was corrected before.'),
  problem: z.string().optional().describe('Why no row was read.'),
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
    layout,
    newSets: z
      .array(z.object({ name: z.string(), choices: z.array(z.string()) }))
      .describe('The sets of choices that it makes.'),
    notices: z
      .array(error.omit({ awaitsAnswer: true }))
      .describe('Sale prices that make no offer.'),
    removesMissing: z.boolean().describe('Never while there are errors.'),
  })
  .meta({ id: 'PriceListPreview' });

export const FIELDS = details.keyof().options;

export type ImportOptions = z.output<typeof importOptionsSchema>;
export type Details = z.output<typeof details>;
export type Question = z.output<typeof question>;
export type Preview = z.output<typeof previewReply>;
export type Workbook = z.output<typeof workbookReply>;
