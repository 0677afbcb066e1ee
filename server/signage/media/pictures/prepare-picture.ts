import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import type { FfmpegState } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { requireFfmpeg, runFfmpeg } from '../ffmpeg.ts';
import { MAX_PICTURE_SIDE } from '../limits.ts';
import type { Prepared } from '../intake.ts';
import { blameFile } from '../refusals.ts';
import { runWorker } from '../run-worker.ts';
import { writeLogo } from './write-logo.ts';
import { readHeader, writePicture, writeThumbnail } from './write-picture.ts';

const HEAD_BYTES = 64 * 1024;

/** `other` is whatever sharp decodes by itself. */
type PictureFormat = 'heic' | 'bmp' | 'apng' | 'other';

/** From the content, never the name. Gives nothing when the file is not a picture. */
export async function identifyPicture(path: string): Promise<PictureFormat | undefined> {
  const head = await text(createReadStream(path, { end: HEAD_BYTES, encoding: 'latin1' }));
  if (/^.{4}ftyp(hei[cx]|hev[cx]|(mif1|msf1).{4,32}heic)/s.test(head)) return 'heic';
  if (head.startsWith('BM') && head.startsWith('\0\0\0', 15)) return 'bmp';
  if (head.startsWith('\x89PNG')) return head.split('IDAT')[0]?.includes('acTL') ? 'apng' : 'other';
  // Even one whose header is broken, so that it is refused as a damaged picture.
  if (/^(\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s.test(head)) return 'other';

  const header = sharp(path, { limitInputPixels: false }).metadata();
  return header.then(
    () => 'other',
    () => undefined,
  );
}

const FFMPEG_OPTIONS = {
  bmp: [
    ['-c:v', 'png'],
    ['-f', 'image2pipe'],
  ],
  apng: [
    ['-c:v', 'libwebp_anim', '-lossless', '1', '-compression_level', '0'],
    ['-loop', '0'],
    ['-f', 'webp'],
  ],
};

/** The path of the picture in a form that sharp can decode. */
async function toDecodable(
  from: string,
  format: PictureFormat,
  ffmpeg: FfmpegState,
): Promise<string> {
  if (format === 'other') return from;
  const to = `${from}.decoded`;
  if (format === 'heic') {
    // A phone's photo has more tiles than sharp allows by default.
    await readHeader(from, true);
    await runWorker('decode-heic', [from, to, String(MAX_PICTURE_SIDE)]);
  } else {
    const options = [['-xerror'], ...FFMPEG_OPTIONS[format]];
    await runFfmpeg(requireFfmpeg(ffmpeg, 'picture'), { from, to, options });
  }
  return to;
}

const SAMPLE_SIDE = 64;
/** On the scale of 0 to 255. */
const DARK = 70;

/** Whether a picture is see-through with dark marks, like a logo, which black would hide. */
async function needsLightBackdrop(path: string): Promise<boolean> {
  const pixels = await sharp(path)
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill' })
    .ensureAlpha()
    .raw()
    .toBuffer();

  let [ink, darkInk] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    ink += alpha / 255;
    if (0.3 * red + 0.59 * green + 0.11 * blue < DARK) darkInk += alpha / 255;
  }
  const isSeeThrough = ink < 0.9 * SAMPLE_SIDE ** 2;
  return isSeeThrough && darkInk > ink / 3;
}

export async function preparePicture(
  path: string,
  format: PictureFormat,
  ffmpeg: FfmpegState,
): Promise<Prepared> {
  const decodable = await toDecodable(path, format, ffmpeg).catch(blameFile('damaged-picture'));
  const main = await writePicture(decodable);
  const thumbnail = await writeThumbnail(main.path);
  const isDarkCutOut = await needsLightBackdrop(thumbnail.path);
  return { kind: 'image', needsLightBackdrop: isDarkCutOut, files: { main, thumbnail } };
}

export async function prepareLogo(
  path: string,
  format: PictureFormat,
  ffmpeg: FfmpegState,
): Promise<Prepared> {
  const decodable = await toDecodable(path, format, ffmpeg).catch(blameFile('damaged-picture'));
  const whole = await writePicture(decodable, { isLogo: true });
  return { kind: 'image', files: await writeLogo(whole.path) };
}
