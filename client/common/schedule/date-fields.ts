import { zoneLabel } from '#client/ui/fields/time-zone-field.tsx';
import { t } from '#client/ui/language/t.ts';

export const LAST_DATE = '2999-12-30';

/** A date field passes through years such as 0002 as it is typed, and may allow six digits. */
export function isUsableDate(date: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(date) && date <= LAST_DATE;
}

/** Names the feed's or the shop's zone, for someone whose device keeps another. */
export function zoneNote(timeZone: string, of: 'feed' | 'shop' = 'feed'): string | undefined {
  // Both go through Intl, which gives one name to a zone that has several.
  const known = (zone?: string): string =>
    new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  if (known(timeZone) === known()) return undefined;
  const zone = zoneLabel(timeZone);
  return of === 'feed'
    ? t('Times are in your feed’s zone, {zone}, not this device’s.', { zone })
    : t('Times are in the shop’s zone, {zone}, not this device’s.', { zone });
}
