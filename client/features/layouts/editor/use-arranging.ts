import { useState } from 'react';
import type { Zone } from '#shared/layouts/layout.ts';
import type { Preset } from '#shared/layouts/presets.ts';
import { arranged } from './draft.ts';

const contentsOf = (zones: Zone[]): string =>
  zones.map(({ id, feedId, shows }) => [id, feedId, shows]).join();

/** Lays the zones out as a preset does. What one has no room for comes back with a larger one. */
export function useArranging(zones: Zone[]): (preset: Preset) => Zone[] {
  const [last, setLast] = useState({ given: zones, made: zones });
  return (preset) => {
    const spare = last.given.filter(({ id }) => !last.made.some((zone) => zone.id === id));
    const given =
      contentsOf(zones) === contentsOf(last.made)
        ? last.given
        : [...zones, ...spare.filter(({ id }) => !zones.some((zone) => zone.id === id))];
    const made = arranged(preset, given);
    setLast({ given, made });
    return made;
  };
}
