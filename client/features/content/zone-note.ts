import { zoneLabel } from '#client/ui/fields/time-zone-field.tsx';

/** Names the feed's zone, for someone whose device keeps another. */
export function zoneNote(timeZone: string): string | undefined {
  // Both go through Intl, which gives one name to a zone that has several.
  const known = (zone?: string): string =>
    new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone;
  if (known(timeZone) === known()) return undefined;
  return `Times are in your feed’s zone, ${zoneLabel(timeZone)}, not this device’s.`;
}
