import { z } from 'zod';
import { fault } from '../core/parse.ts';
import { MAX_CLOSED_DATES, PHONE_RANGES, TOO_MANY_CLOSED_DATES } from './phone-limits.ts';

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

export const DEFAULT_PHONE_SETTINGS: PhoneSettings = {
  leadMinutes: 15,
  slotMinutes: 15,
  ordersPerSlot: 5,
  daysAhead: 7,
  closedDates: [],
  isPaused: false,
};

type Range = { least: number; most: number };

const within = ({ least, most }: Range, error: string): z.ZodInt =>
  z.int(error).min(least, error).max(most, error);

const { leadMinutes, slotMinutes, ordersPerSlot, daysAhead } = PHONE_RANGES;
const NOT_A_DATE = fault('A closed date must be a real date, written as YYYY-MM-DD.');

export const closedDatesSchema = z
  .array(z.iso.date(NOT_A_DATE))
  .max(MAX_CLOSED_DATES, fault(TOO_MANY_CLOSED_DATES));

export const phoneChangesSchema = z
  .strictObject({
    leadMinutes: within(
      leadMinutes,
      fault('The lead time is a whole number of minutes from {least} to {most}.', leadMinutes),
    ),
    slotMinutes: within(
      slotMinutes,
      fault('A slot lasts a whole number of minutes from {least} to {most}.', slotMinutes),
    ),
    ordersPerSlot: within(
      ordersPerSlot,
      fault('A slot takes a whole number of orders from {least} to {most}.', ordersPerSlot),
    ),
    daysAhead: within(
      daysAhead,
      fault('The days ahead are a whole number from {least} to {most}.', daysAhead),
    ),
    closedDates: closedDatesSchema.describe('The whole list. Past dates are dropped.'),
    isPaused: z.boolean().describe('Ignored, so that what was read can be sent back.'),
  })
  .partial();

export type PhoneChanges = z.output<typeof phoneChangesSchema>;

/** What is not named keeps its value. A pause is the staff's, so a save never ends it. */
export function changePhoneSettings(
  old: PhoneSettings,
  changes: PhoneChanges,
  today: string,
): PhoneSettings {
  const changed = { ...old, ...changes, isPaused: old.isPaused };
  const closedDates = [...new Set(changed.closedDates)].filter((date) => date >= today).sort();
  return { ...changed, closedDates };
}
