import { isDeepStrictEqual } from 'node:util';
import type { Shop } from '#shared/screens/shop.ts';

/** For the history. */
export function shopSentences(old: Shop, { name, timeZone, openingHours }: Shop): string[] {
  return [
    old.name !== name && `Renamed the shop “${old.name}” to “${name}”.`,
    old.timeZone !== timeZone && `Changed the time zone of the shop “${name}” to ${timeZone}.`,
    !isDeepStrictEqual(old.openingHours, openingHours) &&
      `Changed the opening hours of the shop “${name}”.`,
  ].filter((each) => each !== false);
}
