// The player may import only types from here, since it does not load Zod.
import { z } from 'zod';
import { scheduleSchema } from '../schedule/schedule.ts';

/** Its schedule runs in the time zone of each shop. */
export const offerReply = scheduleSchema
  .extend({
    id: z.string(),
    name: z.string().optional(),
    productIds: z.array(z.string()),
    priceCents: z.int().optional().describe('For one unit, or for `count` pieces.'),
    percentOff: z.number().optional(),
    count: z.int().optional(),
    shopIds: z.array(z.string()).optional().describe('Every shop, when absent. Never in a menu.'),
    hasOtherShops: z.boolean().optional().describe('Than those that the reader may see.'),
    isPaused: z.boolean().optional(),
    expiresAt: z.string().optional(),
  })
  .meta({ id: 'Offer' });

export type Offer = z.output<typeof offerReply>;
