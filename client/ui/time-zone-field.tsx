import type { ReactElement } from 'react';
import { SelectField } from './select-field.tsx';

export function zoneLabel(timeZone: string): string {
  return timeZone.replaceAll('_', ' ');
}

/** A form field named `timeZone`. */
export function TimeZoneField({ current, hint }: { current: string; hint?: string }): ReactElement {
  // The browser's list leaves out UTC, and may know the current zone by another name.
  const zones = [...new Set([current, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <SelectField label="Time zone" name="timeZone" hint={hint} defaultValue={current}>
      {zones.map((zone) => (
        <option key={zone} value={zone}>
          {zoneLabel(zone)}
        </option>
      ))}
    </SelectField>
  );
}
