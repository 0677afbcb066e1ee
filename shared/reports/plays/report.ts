import { z } from 'zod';
import { CONTENT_TYPES } from '../../content/content.ts';
import { idSchema } from '../../core/id.ts';
import { fault } from '../../core/parse.ts';
import { instantReply } from '../../core/replies.ts';
import { countDays } from './days.ts';
import { MAX_REPORT_DAYS } from './limits.ts';

const NOT_A_DAY = fault('Please choose a first and a last day, from 2020 to 2099.');

const daySchema = z.iso.date(NOT_A_DAY).regex(/^20[2-9]/, NOT_A_DAY);

const TOO_LONG = fault('A report covers at most {days} days.', { days: MAX_REPORT_DAYS });
const NOT_DAYS = fault('The number of days must be a whole number, from 1.');

export const playQuerySchema = z
  .object({
    from: daySchema.optional(),
    to: daySchema.optional(),
    days: z.coerce
      .number(NOT_DAYS)
      .int(NOT_DAYS)
      .min(1, NOT_DAYS)
      .max(MAX_REPORT_DAYS, TOO_LONG)
      .optional()
      .describe('Instead of `from` and `to`: this many days, ending with each shop’s own today.'),
    shopId: idSchema.optional(),
    screenId: idSchema.optional(),
  })
  .refine(({ from, to, days }) => days ?? (from && to), NOT_A_DAY)
  .refine(
    ({ from, to, days }) => !days || !(from ?? to),
    fault('Give either `days`, or `from` and `to`.'),
  )
  .refine(
    ({ from, to }) => !from || !to || from <= to,
    fault('The last day cannot be before the first.'),
  )
  .refine(({ from, to }) => !from || !to || countDays({ from, to }) <= MAX_REPORT_DAYS, TOO_LONG);

export type PlayQuery = z.output<typeof playQuerySchema>;

const day = z.iso.date();
const counts = z.object({ plays: z.int(), screenMs: z.number() });

const figures = counts.extend({
  uptime: z.number().nullable().describe('From 0 to 1. Null with no opening hours accounted for.'),
});

const percent = z.number().describe('How much of the screen it had, on average.');
const zone = counts.extend({
  layout: z.string().describe('Its name at the time.'),
  number: z.int().describe('The zone’s place in it, from 1.'),
  percent,
});

const item = counts.extend({
  id: z.string(),
  title: z.string(),
  type: z.enum(CONTENT_TYPES),
  percent: percent.optional(),
  zones: z.array(zone).optional().describe('This and `percent` only if it played in a zone.'),
});

export const shopNameReply = z.object({ id: z.string(), name: z.string(), isRemoved: z.boolean() });
const screenName = shopNameReply.extend({ shopName: z.string() });

const screen = screenName.extend({
  ...figures.shape,
  shopName: z.string().describe('Each shop that it was in during the period.'),
  silentSince: instantReply.nullable().describe('Set when it has stopped uploading.'),
});

export const playReportReply = z
  .object({
    from: day,
    to: day,
    totals: figures,
    days: z.array(figures.extend({ day })),
    items: z.array(item).describe('Most screen time first, as are the screens.'),
    screens: z.array(screen),
    choices: z
      .object({
        shops: z.array(shopNameReply),
        screens: z.array(screenName),
      })
      .describe('What a report can be narrowed to.'),
  })
  .meta({ id: 'PlayReport' });

export const countedReply = z.object({
  skippedPlays: z.int().optional().describe('How many of its plays could not be true, if any.'),
});

/** The batch has been counted, now or before. */
export type Counted = z.output<typeof countedReply>;
export type Counts = z.output<typeof counts>;
export type Figures = z.output<typeof figures>;
export type ScreenName = z.output<typeof screenName>;
export type ScreenFigures = z.output<typeof screen>;
export type PlayReport = z.output<typeof playReportReply>;
