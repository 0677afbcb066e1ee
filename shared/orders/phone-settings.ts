import { z } from 'zod';

export const phoneSettingsReply = z
  .object({
    leadMinutes: z.int().describe('How long before its slot an order must be in, and falls due.'),
    slotMinutes: z.int(),
    ordersPerSlot: z.int(),
    daysAhead: z.int().describe('0 is today only.'),
    closedDates: z.array(z.string()).describe('Trading days on which no phone order is picked up.'),
    isPaused: z.boolean().describe('Staff have stopped all new phone orders for now.'),
  })
  .meta({ id: 'PhoneOrders' });

export type PhoneSettings = z.output<typeof phoneSettingsReply>;
