import { expect, test } from '@jest/globals';
import { MEGABYTE } from '#shared/media/rules.ts';
import { faultOfFile } from './upload.ts';

test.each([
  ['video', 'video/mp4', 100 * MEGABYTE, 'Video file size must be less than 100MB'],
  ['video', 'application/pdf', 1, 'Please select a valid video file (MP4, WebM, or OGG)'],
  ['thumbnail', 'image/png', 5 * MEGABYTE, 'Thumbnail file size must be less than 5MB'],
  ['thumbnail', 'video/mp4', 1, 'Please select a valid image file for thumbnail'],
] as const)('refuses a %s of type %s and %d bytes', (purpose, type, size, message) => {
  expect(faultOfFile({ type, size }, purpose)).toBe(message);
});

test.each([
  ['video', 'video/quicktime', 100 * MEGABYTE - 1],
  ['video', 'audio/ogg', 1],
  ['video', 'application/octet-stream', 1],
  ['background', '', 25 * MEGABYTE],
] as const)('leaves a %s of type "%s" to the server', (purpose, type, size) => {
  expect(faultOfFile({ type, size }, purpose)).toBeUndefined();
});
