import { expect, test } from '@jest/globals';
import { commonAspect, placed, resized } from './draft.ts';

const places = { columns: 2, rows: 2, screenIds: ['a', 'b', 'c', null] };

test('a screen keeps its row and column when the grid changes', () => {
  expect(resized(places, 3, 2).screenIds).toEqual(['a', 'b', null, 'c', null, null]);
  expect(resized(places, 1, 3).screenIds).toEqual(['a', 'c', null]);
});

test.each([
  [0, 'c', ['c', 'b', 'a', null]],
  [3, 'a', [null, 'b', 'c', 'a']],
  [1, 'new', ['a', 'new', 'c', null]],
  [1, null, ['a', null, 'c', null]],
])('giving place %i to %s never leaves a screen in two', (index, id, screenIds) => {
  expect(placed(places, index, id).screenIds).toEqual(screenIds);
});

test('the wall has the shape of most panels, whether the TV or the player turns them', () => {
  const panels = [
    { aspect: 16 / 9, rotation: 0 },
    undefined,
    { aspect: null, rotation: 270 },
    { aspect: 9 / 16, rotation: 180 },
  ];
  expect(commonAspect(panels)).toBe(9 / 16);
});
