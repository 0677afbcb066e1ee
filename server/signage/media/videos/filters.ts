import type { Ffmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { runProgram } from '#server/platform/runtime/programs/run-program.ts';
import { CHECK_TIME_LIMIT_MS, VIDEO_LONG_SIDE, VIDEO_SHORT_SIDE } from '../limits.ts';

const WIDTH = 'iw*sar';
const SHRINK = `min(1,min(${VIDEO_LONG_SIDE}/max(${WIDTH},ih),${VIDEO_SHORT_SIDE}/min(${WIDTH},ih)))`;
const even = (side: string): string => `'max(2,2*round(${side}*${SHRINK}/2))'`;

/** Square pixels and even sides. ffmpeg has turned the picture upright by then. */
const RESIZE = [`scale=${even(WIDTH)}:${even('ih')}`, 'setsar=1'];

/** Builds differ: some tone-map with zimg, recent ones with their own scaler, and some cannot. */
async function toneMapping({ ffmpeg }: Ffmpeg): Promise<string[]> {
  const helpOn = (filter: string): Promise<string> =>
    runProgram(ffmpeg, ['-h', `filter=${filter}`], { timeLimitMs: CHECK_TIME_LIMIT_MS });

  if ((await helpOn('zscale')).includes('npl')) {
    return [
      'zscale=t=linear:npl=203',
      'format=gbrpf32le',
      'zscale=p=bt709',
      'tonemap=mobius:desat=0',
      'zscale=t=bt709:m=bt709:r=tv',
    ];
  }
  if ((await helpOn('scale')).includes('out_transfer')) {
    return ['scale=out_transfer=bt709:out_primaries=bt709:intent=perceptual'];
  }
  return [];
}

/** The filters that make any picture one that a screen shows properly. */
export async function screenFilters(programs: Ffmpeg, isHdr: boolean): Promise<string[]> {
  return [...RESIZE, ...(isHdr ? await toneMapping(programs) : [])];
}
