import { WHOLE } from '../core/rectangle.ts';
import type { ScreenRole } from './screen.ts';
import type { Layout, Zone } from '../layouts/layout.ts';

const KEPT_PERCENT = 60;

/** The zones for a pickup screen. If none has its order numbers, they all make room for one. */
function withPickupZone({ zones, orientation }: Layout): Zone[] {
  if (zones.some(({ shows }) => shows === 'pickup')) return zones;
  const [start, length] =
    orientation === 'portrait' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const squeeze = (percent: number): number => (percent * KEPT_PERCENT) / 100;
  return [
    ...zones.map((zone) => ({
      ...zone,
      [start]: squeeze(zone[start]),
      [length]: squeeze(zone[length]),
    })),
    // No stored zone's id has a space.
    {
      ...WHOLE,
      id: 'own pickup',
      shows: 'pickup',
      [start]: KEPT_PERCENT,
      [length]: 100 - KEPT_PERCENT,
    },
  ];
}

/** A layout as a screen of this role draws it. */
export function layoutOn(role: ScreenRole | undefined, layout: Layout): Layout {
  return role === 'pickup' ? { ...layout, zones: withPickupZone(layout) } : layout;
}
