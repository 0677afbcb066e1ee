import { msg } from '../core/message.ts';

/** The least and the most that each of a shop's numbers for phone orders can be. */
export const PHONE_RANGES = {
  leadMinutes: { least: 0, most: 2880 },
  slotMinutes: { least: 5, most: 240 },
  ordersPerSlot: { least: 1, most: 1000 },
  daysAhead: { least: 0, most: 90 },
} as const;

export const MAX_CLOSED_DATES = 100;
export const TOO_MANY_CLOSED_DATES = msg('A shop can have at most {most} closed dates.', {
  most: MAX_CLOSED_DATES,
});
