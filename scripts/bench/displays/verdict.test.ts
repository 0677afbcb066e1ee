import { expect, test } from '@jest/globals';
import { missedLimits } from './verdict.ts';

const figures = (editMs, connectMs = 1000, kilobytesEach = 10) => ({
  editMs,
  connectMs,
  kilobytesEach,
});

test('judges the median round against stock Socket.IO, with more allowed for paired screens', () => {
  const results = {
    ws: [figures(10)],
    'socket.io': [figures(100), figures(90), figures(400)],
    anonymous: [figures(130), figures(80), figures(130, 9000)],
    paired: [figures(130, 2400, 13)],
  };

  expect(missedLimits(results, ['editMs', 'connectMs', 'kilobytesEach'])).toEqual([
    "Vitrine, anonymous: edit is 1.30 times stock Socket.IO's, and may be 1.2.",
    "Vitrine, paired: memory is 1.30 times stock Socket.IO's, and may be 1.25.",
  ]);
  expect(missedLimits({ ...results, paired: [] }, ['connectMs'])).toHaveLength(1);
});
