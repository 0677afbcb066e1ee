import { expect, test } from '@jest/globals';
import { describeFfmpeg, supplyFfmpeg } from './find-ffmpeg.ts';

test('takes the ffmpeg that the setting names, with its ffprobe', async () => {
  expect((await supplyFfmpeg(process.env.FFMPEG_PATH))()).toEqual({
    status: 'ready',
    programs: { ffmpeg: process.env.FFMPEG_PATH, ffprobe: expect.stringContaining('ffprobe') },
  });
});

test('does without ffmpeg when told to, and says what follows', async () => {
  expect(describeFfmpeg((await supplyFfmpeg('none'))())).toMatch(/^no ffmpeg.*only H\.264/);
});

test('stops the start when the setting names no program', async () => {
  await expect(supplyFfmpeg('/no/such/ffmpeg')).rejects.toThrow(/^FFMPEG_PATH names/);
});
