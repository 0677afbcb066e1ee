// The player may import only types from here, since it does not load Zod.
import { z } from 'zod';

export const TAX_RATES = ['standard', 'reduced', 'none'] as const;

export const taxReply = z
  .object({
    isAdded: z.boolean().describe('To the prices. Otherwise they include it.'),
    standardPercent: z.number(),
    reducedPercent: z.number().optional().describe('The standard one, when absent.'),
  })
  .meta({ id: 'Tax' });

export type TaxRate = (typeof TAX_RATES)[number];
export type Tax = z.output<typeof taxReply>;
