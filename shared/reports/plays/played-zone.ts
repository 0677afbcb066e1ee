import { seenFrom, type Rectangle } from '../../core/rectangle.ts';
import type { Layout } from '../../layouts/layout.ts';
import type { PlayedZone } from './batch.ts';

/**
 * A zone as the play log names it, with its share of `seen`: the part of the layout that this screen
 * shows. There is none for a zone that lies wholly on a wall's other panels.
 */
export function playedZone(
  layout: Pick<Layout, 'name' | 'zones'>,
  zoneId: string | undefined,
  seen: Rectangle | undefined,
): PlayedZone | undefined {
  const place = layout.zones.findIndex(({ id }) => id === zoneId);
  const zone = layout.zones[place];
  const [part] = zone && seen ? seenFrom(seen, [zone]) : [];
  const percent = part ? Math.round((part.width * part.height) / 10) / 10 : 0;
  return percent > 0 ? { layout: layout.name, number: place + 1, percent } : undefined;
}
