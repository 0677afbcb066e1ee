import { isDeepStrictEqual } from 'node:util';
import type { Shop } from '#shared/screens/shop.ts';

/** For the history. */
export function shopSentences(old: Shop, shop: Shop): string[] {
  const { name, timeZone, hasOwnTimeZone, openingHours } = shop;
  return [
    old.name !== name && `Renamed the shop “${old.name}” to “${name}”.`,
    old.timeZone !== timeZone && `Changed the time zone of the shop “${name}” to ${timeZone}.`,
    old.timeZone === timeZone &&
      old.hasOwnTimeZone !== hasOwnTimeZone &&
      `Gave the shop “${name}” ${hasOwnTimeZone ? 'its own' : 'the business’s'} time zone.`,
    !isDeepStrictEqual(old.openingHours, openingHours) &&
      `Changed the opening hours of the shop “${name}”.`,
  ].filter((each) => each !== false);
}
