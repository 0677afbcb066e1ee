import type { Ffmpeg, FfmpegState } from '../../platform/programs/find-ffmpeg.ts';
import { ProgramFailure } from '../../platform/programs/run-program.ts';
import { requireFfmpeg, runFfmpeg } from '../ffmpeg.ts';
import { writePicture, writeThumbnail } from '../pictures/write-picture.ts';
import type { Prepared } from '../prepared.ts';
import { blameFile, refuse } from '../refusals.ts';
import { screenFilters } from './filters.ts';
import { probeVideo } from './probe.ts';
import { repackVideo } from './repack.ts';

/** Decoding the first frame also shows that there is a real picture. */
async function writeStills(
  programs: Ffmpeg,
  from: string,
  isHdr: boolean,
): Promise<Omit<Prepared['files'], 'main'>> {
  const to = `${from}.frame`;
  const filters = await screenFilters(programs, isHdr);
  const options = [
    ['-vf', filters.join()],
    ['-frames:v', '1'],
    ['-c:v', 'png', '-pix_fmt', 'rgb24', '-compression_level', '0'],
    ['-f', 'image2pipe'],
  ];
  await runFfmpeg(programs, { from, to, options }).catch(blameFile('damaged-video'));
  const poster = await writePicture(to).catch(() => Promise.reject(refuse('damaged-video')));
  return { poster, thumbnail: await writeThumbnail(poster.path) };
}

async function prepareForConversion(programs: Ffmpeg, path: string): Promise<Prepared> {
  const { isHdr, durationMs } = await probeVideo(programs, path).catch(blameFile('damaged-video'));
  // Reads to the end without decoding, and stops at a packet that is incomplete.
  const options = [['-xerror'], ['-c', 'copy'], ['-f', 'null']];
  const readMs = await runFfmpeg(programs, { from: path, to: `${path}.none`, options }).catch(
    blameFile('damaged-video'),
  );
  const main = { path, contentType: 'application/octet-stream' };
  return {
    kind: 'video',
    needsConversion: true,
    durationMs: durationMs || Math.round(readMs),
    files: { main, ...(await writeStills(programs, path, isHdr)) },
  };
}

async function isKnownTo(programs: Ffmpeg, path: string): Promise<boolean> {
  try {
    await probeVideo(programs, path);
    return true;
  } catch (error) {
    if (error instanceof ProgramFailure) return false;
    throw error;
  }
}

/** Gives nothing when the file is no video at all. */
export async function prepareVideo(
  path: string,
  ffmpeg: FfmpegState,
): Promise<Prepared | undefined> {
  const copy = `${path}.video`;
  const repacked = await repackVideo(path, copy);

  switch (repacked.verdict) {
    case 'playable': {
      const { contentType, durationMs } = repacked;
      const stills = ffmpeg.status === 'ready' && (await writeStills(ffmpeg.programs, copy, false));
      return { kind: 'video', durationMs, files: { main: { path: copy, contentType }, ...stills } };
    }
    case 'unplayable':
      return prepareForConversion(requireFfmpeg(ffmpeg, 'video'), path);
    case 'unknown': {
      const programs = requireFfmpeg(ffmpeg, 'video');
      return (await isKnownTo(programs, path)) ? prepareForConversion(programs, path) : undefined;
    }
    default:
      throw refuse(repacked.verdict);
  }
}
