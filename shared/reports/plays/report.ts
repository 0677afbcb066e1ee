import { z } from 'zod';
import { idSchema } from '../../core/id.ts';
import type { PlayedItem } from './batch.ts';
import { countDays, type DayRange } from './days.ts';
import { MAX_REPORT_DAYS } from './limits.ts';
import type { Counts } from './roll-up.ts';

const NOT_A_DAY = 'Please choose a first and a last day, from 2020 to 2099.';

const daySchema = z.iso.date(NOT_A_DAY).regex(/^20[2-9]/, NOT_A_DAY);

const TOO_LONG = `A report covers at most ${MAX_REPORT_DAYS} days.`;
const NOT_DAYS = 'The number of days must be a whole number, from 1.';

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
  .refine(({ from, to, days }) => !days || !(from ?? to), 'Give either `days`, or `from` and `to`.')
  .refine(({ from, to }) => !from || !to || from <= to, 'The last day cannot be before the first.')
  .refine(({ from, to }) => !from || !to || countDays({ from, to }) <= MAX_REPORT_DAYS, TOO_LONG);

export type PlayQuery = z.output<typeof playQuerySchema>;

export interface Figures extends Counts {
  /** From 0 to 1. Null when no opening hours have been accounted for. */
  uptime: number | null;
}

/** A shop that a report can be narrowed to. */
export interface ShopName {
  id: string;
  name: string;
  isRemoved: boolean;
}

export interface ScreenName {
  id: string;
  name: string;
  shopName: string;
  isRemoved: boolean;
}

export interface ScreenFigures extends ScreenName, Figures {
  /** Set when it has stopped uploading. It may be playing offline, and catch up later. */
  silentSince: string | null;
}

export interface PlayFigures {
  totals: Figures;
  days: (Figures & { day: string })[];
  /** Most screen time first, as are the screens. */
  items: (PlayedItem & Counts)[];
  screens: ScreenFigures[];
}

export interface PlayReport extends DayRange, PlayFigures {
  /** What a report of this business can be narrowed to. */
  choices: { shops: ShopName[]; screens: ScreenName[] };
}
