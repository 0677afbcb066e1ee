import { timeZoneSchema } from '#shared/schedule/time-zone.ts';

/** Nothing for a browser that does not know its zone, which must still be able to sign up. */
export function browserTimeZone(): string | undefined {
  return timeZoneSchema.safeParse(Intl.DateTimeFormat().resolvedOptions().timeZone).data;
}
