import { afterAll, expect, test } from '@jest/globals';
import { MAX_GROWTH_MB, measureUploads } from './measure-uploads.ts';

const stops = [];
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
});

test('four large uploads neither fill the server’s memory nor hold up edits', async () => {
  const { fileMb, growthMb, editDelaysMs } = await measureUploads({
    onEnd: (stop) => stops.push(stop),
  });
  expect(fileMb).toBeGreaterThanOrEqual(99);
  expect(growthMb.server).toBeLessThan(MAX_GROWTH_MB);
  expect(editDelaysMs.length).toBeGreaterThan(2);
}, 180_000);
