import { nanoid } from 'nanoid';
import type { Rectangle } from '#shared/core/rectangle.ts';
import type { Layout, Zone } from '#shared/layouts/layout.ts';
import type { Preset } from '#shared/layouts/presets.ts';
import { diff } from '#shared/protocol/patch.ts';

export type Draft = Omit<Layout, 'id' | 'revision'>;

/** The fields that have been changed here, and what each was when that began. */
export interface Edits {
  to: Partial<Draft>;
  from: Partial<Draft>;
}

export const NO_EDITS: Edits = { to: {}, from: {} };

const FIELDS = ['name', 'orientation', 'zones', 'strip'] as const;
const differ = (one: unknown, other: unknown): boolean => diff(one, other) !== undefined;

/** A field that is as the stored layout has it counts as untouched, and follows it again. */
export function withChange(edits: Edits, stored: Draft, change: Partial<Draft>): Edits {
  const [to, from] = [
    { ...edits.to, ...change },
    { ...stored, ...edits.from },
  ];
  const changed = FIELDS.filter((field) => field in to && differ(to[field], stored[field]));
  const pick = (fields: Partial<Draft>): Partial<Draft> =>
    Object.fromEntries(changed.map((field) => [field, fields[field]]));
  return { to: pick(to), from: pick(from) };
}

/** Whether saving would undo what someone else has saved since. Other fields simply merge. */
export function clashes({ from }: Edits, stored: Draft): boolean {
  return FIELDS.some((field) => field in from && differ(from[field], stored[field]));
}

/** Hands the contents out in order. A place that is meant for numbers gets those. */
export function arranged(preset: Preset, contents: readonly Omit<Zone, keyof Rectangle>[]): Zone[] {
  const isPlaced = ({ shows }: Pick<Zone, 'shows'>): boolean =>
    shows !== undefined && preset.zones.some((place) => place.shows === shows);
  const rest = contents.filter((content) => !isPlaced(content));
  return preset.zones.map((place) => {
    const own = place.shows ? contents.find(({ shows }) => shows === place.shows) : rest.shift();
    return { id: nanoid(), ...own, ...place };
  });
}

export function fits(preset: Preset, zones: readonly Zone[]): boolean {
  const isIn = (place: Preset['zones'][number], zone?: Zone): boolean =>
    zone !== undefined && !differ({ ...zone, ...place }, zone);
  return (
    zones.length === preset.zones.length &&
    preset.zones.every((place, index) => isIn(place, zones[index]))
  );
}
