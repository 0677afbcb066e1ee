import { expect, it } from '@jest/globals';
import { WHOLE } from '../../core/rectangle.ts';
import { playedZone } from './played-zone.ts';

const zones = [
  { ...WHOLE, id: 'main', width: 66.67 },
  { ...WHOLE, id: 'side', x: 66.67, width: 33.33, height: 50 },
];
const percentsIn = (seen) =>
  zones.map(({ id }) => playedZone({ name: 'Lobby', zones }, id, seen)?.percent);

it('gives a zone’s share of the screen, or of one panel, and nothing for a rounding’s sliver', () => {
  const third = (place) => ({ ...WHOLE, x: (place * 100) / 3, width: 100 / 3 });
  expect(percentsIn(WHOLE)).toEqual([66.7, 16.7]);
  expect(percentsIn(third(0))).toEqual([100, undefined]);
  expect(percentsIn(third(2))).toEqual([undefined, 50]);
});
