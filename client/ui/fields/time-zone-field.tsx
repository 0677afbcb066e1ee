import type { ReactElement } from 'react';
import { modernZoneName } from '#shared/schedule/zone-names.ts';
import { SelectField } from './select-field.tsx';

export function zoneLabel(timeZone: string): string {
  return modernZoneName(timeZone).replaceAll('_', ' ');
}

/** A form field named `timeZone`. */
export function TimeZoneField({ current, hint }: { current: string; hint?: string }): ReactElement {
  // The browser's list leaves out UTC, and may lack the current zone.
  const names = [current, 'UTC', ...Intl.supportedValuesOf('timeZone')].map(modernZoneName);
  // A zone that is stored under an old name keeps it, so that saving the form does not change it.
  const valueOf = (zone: string): string => (zone === modernZoneName(current) ? current : zone);
  return (
    <SelectField label="Time zone" name="timeZone" hint={hint} defaultValue={current}>
      {[...new Set(names)].sort().map((zone) => (
        <option key={zone} value={valueOf(zone)}>
          {zoneLabel(zone)}
        </option>
      ))}
    </SelectField>
  );
}
