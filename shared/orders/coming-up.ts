import { z } from 'zod';
import { unit } from '../catalogue/product.ts';
import { fault } from '../core/parse.ts';
import { orderReply } from './order.ts';

export const COMING_PER_PAGE = 500;
export const MAX_KINDS_PER_PRODUCT = 50;

const NOT_A_DAY = fault('Please choose a day from 2020 to 2099.');
const NOT_A_PAGE = fault('The page is a whole number, from 1.');

export const comingDayQuerySchema = z.object({
  date: z.iso
    .date(NOT_A_DAY)
    .regex(/^20[2-9]/, NOT_A_DAY)
    .describe('A trading day.'),
  page: z.coerce.number(NOT_A_PAGE).int(NOT_A_PAGE).min(1, NOT_A_PAGE).default(1),
});

export const comingUpReply = z.object({
  days: z
    .array(z.object({ day: z.string(), orderCount: z.int() }))
    .describe('From today on, those with open pre-orders.'),
});

const amounts = {
  quantity: z.int().describe('Pieces, grams, or hundredths of a pound, as ordered.'),
  readyQuantity: z.int().describe('The part of it in orders that are ready.'),
  noteCount: z.int().describe('Lines with a note.'),
};

/** Lines that are made alike. */
const kind = z.object({
  choices: z.array(z.string()),
  pieceWeight: z.int().optional().describe('Of goods by weight that were ordered by the piece.'),
  pieces: z.int().optional(),
  ...amounts,
});

const productTotal = z.object({
  productId: z.string(),
  name: z.string(),
  unit,
  ...amounts,
  kinds: z.array(kind).describe(`The ${MAX_KINDS_PER_PRODUCT} largest.`),
});

export const comingDayReply = z
  .object({
    day: z.string(),
    orderCount: z.int(),
    totals: z.array(productTotal).describe('Of the whole day, on every page. By name.'),
    page: z.int().describe('The last, if a later one was asked for.'),
    orders: z.array(orderReply).describe(`By pickup time, ${COMING_PER_PAGE} to a page.`),
  })
  .meta({ id: 'ComingDay' });

export type ComingDayQuery = z.output<typeof comingDayQuerySchema>;
export type ComingUp = z.output<typeof comingUpReply>;
export type ComingDay = z.output<typeof comingDayReply>;
export type ProductTotal = z.output<typeof productTotal>;
export type Kind = z.output<typeof kind>;
