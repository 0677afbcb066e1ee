import { dirname, join } from 'node:path';
import which from 'which';
import { messageOf, StartupError } from '../startup-error.ts';
import { findProgram } from './find-program.ts';

export interface Ffmpeg {
  ffmpeg: string;
  ffprobe: string;
}

export type FfmpegState =
  | { status: 'ready'; programs: Ffmpeg }
  | { status: 'installing' }
  | { status: 'missing'; reason: string };

/** Asked each time that ffmpeg is needed, since it may be installed while the server runs. */
export type FfmpegSupply = () => FfmpegState;

export const NO_FFMPEG: FfmpegSupply = () => ({ status: 'missing', reason: 'not looked for' });

export async function findFfmpeg(setting?: string, onInstall?: () => void): Promise<Ffmpeg> {
  if (setting === 'none') throw new Error('FFMPEG_PATH is none');
  const ffmpeg = await findProgram({
    name: 'ffmpeg',
    setting: { name: 'FFMPEG_PATH', value: setting },
    // The other builds have no x264.
    condaPackage: 'ffmpeg=*=gpl*',
    onInstall,
  });
  const ffprobe =
    (await which(join(dirname(ffmpeg), 'ffprobe'), { nothrow: true })) ??
    (await which('ffprobe', { nothrow: true }));
  if (!ffprobe) throw new Error(`there is no ffprobe beside ${ffmpeg}`);
  return { ffmpeg, ffprobe };
}

/** Waits for the search but not for an install, whose outcome goes to `onInstallEnd`. */
export function supplyFfmpeg(
  setting: string | undefined,
  onInstallEnd?: (state: FfmpegState) => void,
): Promise<FfmpegSupply> {
  return new Promise((resolve, reject) => {
    let state = NO_FFMPEG();

    function enter(next: FfmpegState): void {
      if (state.status === 'installing') onInstallEnd?.(next);
      state = next;
      resolve(() => state);
    }

    findFfmpeg(setting, () => enter({ status: 'installing' })).then(
      (programs) => enter({ status: 'ready', programs }),
      (error: unknown) => {
        if (error instanceof StartupError) reject(error);
        else enter({ status: 'missing', reason: messageOf(error) });
      },
    );
  });
}

/** For the operator. */
export function describeFfmpeg(state: FfmpegState): string {
  switch (state.status) {
    case 'ready':
      return `converted with ${state.programs.ffmpeg}`;
    case 'installing':
      return 'ffmpeg is being installed; until then, only H.264, VP8 and VP9 are accepted, unconverted';
    case 'missing':
      return `no ffmpeg (${state.reason}), so only H.264, VP8 and VP9 are accepted, unconverted`;
  }
}
