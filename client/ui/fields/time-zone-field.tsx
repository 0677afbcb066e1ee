import type { ReactElement } from 'react';
import { modernZoneName } from '#shared/schedule/zone-names.ts';
import { t } from '../language/t.ts';
import { SelectField } from './select-field.tsx';

/** A formatter is slow to make, and the list has over four hundred zones. */
const labels = new Map<string, string>();

/** "Europe/Vienna" is English already. In German it is "Wien – Mitteleuropäische Zeit". */
export function zoneLabel(timeZone: string): string {
  const name = modernZoneName(timeZone).replaceAll('_', ' ');
  if (t.language === 'en' || !name.includes('/')) return name;
  const key = `${t.locale} ${timeZone}`;
  const label = labels.get(key) ?? [cityName(timeZone), ...clockName(timeZone)].join(' – ');
  labels.set(key, label);
  return label;
}

/** `Intl` has no names of cities, so each translation lists those that its language spells otherwise. */
function cityName(timeZone: string): string {
  const city = modernZoneName(timeZone).replace(/.*\//, '');
  return t('{city, select, Vienna {Vienna} other {{city}}}', { city }).replaceAll('_', ' ');
}

/** Empty for a zone that is newer than the browser. */
function clockName(timeZone: string): string[] {
  try {
    return new Intl.DateTimeFormat(t.locale, { timeZone, timeZoneName: 'longGeneric' })
      .formatToParts()
      .flatMap(({ type, value }) => (type === 'timeZoneName' ? [value] : []));
  } catch {
    return [];
  }
}

/** A form field named `timeZone`. */
export function TimeZoneField({ current, hint }: { current: string; hint?: string }): ReactElement {
  // The browser's list leaves out UTC, and may lack the current zone.
  const names = [current, 'UTC', ...Intl.supportedValuesOf('timeZone')].map(modernZoneName);
  // A zone that is stored under an old name keeps it, so that saving the form does not change it.
  const valueOf = (zone: string): string => (zone === modernZoneName(current) ? current : zone);
  const { compare } = new Intl.Collator(t.locale);
  const zones = [...new Set(names)].sort((one, other) => compare(zoneLabel(one), zoneLabel(other)));
  return (
    <SelectField label={t('Time zone')} name="timeZone" hint={hint} defaultValue={current}>
      {zones.map((zone) => (
        <option key={zone} value={valueOf(zone)}>
          {zoneLabel(zone)}
        </option>
      ))}
    </SelectField>
  );
}
