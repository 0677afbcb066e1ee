import { afterEach, expect, it, jest } from '@jest/globals';
import { createReporter, REPORT_GAP_MS } from './reporter.ts';

afterEach(() => void jest.useRealTimers());

it('sends the first and the last of a burst, and repeats only to a new connection', () => {
  jest.useFakeTimers();
  const sent = [];
  let width = 0;
  const reporter = createReporter(
    () => ({ width }),
    (report) => sent.push(report.width),
  );
  for (width of [1, 2, 3]) reporter.update();
  expect(sent).toEqual([1]);
  jest.advanceTimersByTime(5 * REPORT_GAP_MS);
  reporter.update();
  expect(sent).toEqual([1, 3]);
  reporter.restart();
  expect(sent).toEqual([1, 3, 3]);
});
