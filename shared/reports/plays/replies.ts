import { z } from 'zod';
import { CONTENT_TYPES } from '../../content/content.ts';
import { instantReply } from '../../core/replies.ts';
import type { PlayReport } from './report.ts';

const day = z.iso.date();
const counts = z.object({ plays: z.int(), screenMs: z.number() });

const figures = counts.extend({
  uptime: z.number().nullable().describe('From 0 to 1. Null with no opening hours accounted for.'),
});

const item = counts.extend({
  id: z.string(),
  title: z.string(),
  type: z.enum(CONTENT_TYPES),
});

export const shopNameReply = z.object({ id: z.string(), name: z.string(), isRemoved: z.boolean() });
const screenName = shopNameReply.extend({ shopName: z.string() });

const screen = screenName.extend({
  ...figures.shape,
  shopName: z.string().describe('Each shop that it was in during the period.'),
  silentSince: instantReply.nullable().describe('Set when it has stopped uploading.'),
});

export const playReportReply = z
  .toZod<PlayReport>()(
    z.object({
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
    }),
  )
  .meta({ id: 'PlayReport' });

export const countedReply = z.object({
  skippedPlays: z.int().optional().describe('How many of its plays could not be true, if any.'),
});
