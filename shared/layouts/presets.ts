import { msg, type Message } from '../core/message.ts';
import type { Rectangle } from '../core/rectangle.ts';
import type { Orientation, Shown } from './layout.ts';

export type PresetZone = Rectangle & { shows?: Shown };

export interface Preset {
  id: string;
  name: Message;
  /** The main zone comes first. */
  zones: PresetZone[];
}

const box = (x: number, y: number, width: number, height: number, shows?: Shown): PresetZone => ({
  x,
  y,
  width,
  height,
  ...(shows && { shows }),
});

/** Drawn for landscape. In portrait, columns become a stack, which may need another name. */
const PRESETS: (Preset & { stacked?: Message })[] = [
  {
    id: 'side',
    name: msg('Side panel'),
    stacked: msg('Bottom panel'),
    zones: [box(0, 0, 75, 100), box(75, 0, 25, 100)],
  },
  {
    id: 'corner',
    name: msg('L-shape'),
    zones: [box(0, 0, 75, 75), box(75, 0, 25, 100), box(0, 75, 75, 25)],
  },
  {
    id: 'halves',
    name: msg('Halves'),
    stacked: msg('Stack of two'),
    zones: [box(0, 0, 50, 100), box(50, 0, 50, 100)],
  },
  {
    id: 'thirds',
    name: msg('Thirds'),
    stacked: msg('Stack of three'),
    zones: [box(0, 0, 33.33, 100), box(33.33, 0, 33.34, 100), box(66.67, 0, 33.33, 100)],
  },
  {
    id: 'poster',
    name: msg('Poster at the side'),
    stacked: msg('Wide picture on top'),
    // The smaller zone has the shape of the screen turned on its side.
    zones: [box(31.64, 0, 68.36, 100), box(0, 0, 31.64, 100)],
  },
  {
    id: 'trio',
    name: msg('One large, two small'),
    zones: [box(0, 0, 66.67, 100), box(66.67, 0, 33.33, 50), box(66.67, 50, 33.33, 50)],
  },
  {
    id: 'quarters',
    name: msg('Quarters'),
    zones: [box(0, 0, 50, 50), box(50, 0, 50, 50), box(0, 50, 50, 50), box(50, 50, 50, 50)],
  },
  { id: 'whole', name: msg('Whole screen'), zones: [box(0, 0, 100, 100)] },
  {
    id: 'calls',
    name: msg('Called numbers and a feed'),
    zones: [box(0, 0, 72, 100), box(72, 0, 28, 100, 'calls')],
  },
  {
    id: 'pickup',
    name: msg('Order numbers and a feed'),
    zones: [box(45, 0, 55, 100), box(0, 0, 45, 100, 'pickup')],
  },
];

/** For a screen of the other orientation: what was side by side is stacked. */
export function turned<Box extends Rectangle>(zones: readonly Box[]): Box[] {
  return zones.map((it) => ({ ...it, x: it.y, y: it.x, width: it.height, height: it.width }));
}

export function presetsFor(orientation: Orientation): Preset[] {
  return PRESETS.map(({ id, name, stacked = name, zones }) =>
    orientation === 'landscape' ? { id, name, zones } : { id, name: stacked, zones: turned(zones) },
  );
}
