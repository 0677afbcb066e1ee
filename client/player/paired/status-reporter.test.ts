import { afterEach, expect, it, jest } from '@jest/globals';
import { MAX_ERROR_LENGTH } from '#shared/screens/limits.ts';
import { REPORT_GAP_MS } from '#shared/screens/pace.ts';
import { createReporter, describeFailure, feedAndDownloads } from './status-reporter.ts';

it.each(['', 'a'])('shortens a long title between characters, and keeps the cause', (lead) => {
  const message = describeFailure(lead + '🥩'.repeat(200), 'too-slow');
  expect(message.length).toBeLessThanOrEqual(MAX_ERROR_LENGTH);
  expect(message).toMatch(/^“a?🥩{80,}…” took too long to appear\.$/u);
});

function downloadsOf(urls, statuses) {
  const items = urls.map((imageFile) => ({ content: { type: 'image', imageFile } }));
  const sources = new Map(Object.entries(statuses).map(([url, status]) => [url, { status }]));
  return feedAndDownloads([{ items }], sources).downloads;
}

it('counts each of the feed’s own files once, whatever else is held', () => {
  const downloads = downloadsOf(['a', 'a', 'new'], { a: 'stored', old: 'stored' });
  expect(downloads).toEqual({ held: 1, total: 2, isStreaming: false });
});

it('is streaming only once no file is still on its way', () => {
  expect(downloadsOf(['a', 'b'], { a: 'streamed', b: 'missing' }).isStreaming).toBe(false);
  expect(downloadsOf(['a', 'b'], { a: 'streamed', b: 'stored' }).isStreaming).toBe(true);
});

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
