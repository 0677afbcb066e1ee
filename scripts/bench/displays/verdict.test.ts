import { expect, test } from '@jest/globals';
import type { Figures } from './trial.ts';
import { missedLimits, type Limit } from './verdict.ts';

const figures = (editMs, connectMs = 1000, kilobytesEach = 10) =>
  ({ editMs, connectMs, kilobytesEach }) as Figures;

test('judges the median round against the yardstick that each limit names', () => {
  const results = {
    ws: [figures(80)],
    'ws-patches': [figures(60)],
    'socket.io': [figures(100), figures(90), figures(400)],
    anonymous: [figures(130), figures(80), figures(130, 9000)],
    paired: [figures(110, 2000, 10)],
  };
  const limits: Limit[] = [
    ['anonymous', 'editMs', 1.2],
    ['anonymous', 'connectMs', 1.5],
    ['paired', 'editMs', 1.25, 'ws'],
    ['paired', 'connectMs', 2],
  ];

  expect(missedLimits(results, limits)).toEqual([
    'Vitrine, anonymous: edit is 1.30 times that of Stock Socket.IO, and may be 1.2.',
    'Vitrine, paired: edit is 1.38 times that of Raw ws, and may be 1.25.',
  ]);
  expect(missedLimits({ ...results, paired: [] }, [['paired', 'connectMs', 2]])).toHaveLength(1);
});
