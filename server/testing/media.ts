import { execFile } from 'node:child_process';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { findFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { fileForm, fixturePath } from './client.ts';
import { eventually } from './eventually.ts';
import { makeTempFolder } from './product.ts';

/** The quarters of every sample picture, when it is upright. */
export const UPRIGHT = ['red', 'green', 'blue', 'yellow'];

export const fixture = (name) => readFile(fixturePath(name));

/** Runs ffmpeg or ffprobe in an empty folder, where `input` is the file "in". */
async function run(name, command, input?) {
  const programs = await findFfmpeg(process.env.FFMPEG_PATH);
  const cwd = await makeTempFolder();
  try {
    if (input) await writeFile(join(cwd, 'in'), input);
    const args = `-v error ${command}`.split(' ');
    const { stdout } = await promisify(execFile)(programs[name], args, { cwd });
    return name === 'ffprobe' ? JSON.parse(stdout) : await readFile(join(cwd, 'out'));
  } finally {
    await rm(cwd, { recursive: true });
  }
}

export const ffmpeg = (command, input?) => run('ffmpeg', `${command} out`, input);

/** The two-second sample video, written anew with these options. */
export const film = async (options) =>
  ffmpeg(`-i in ${options}`, await fixture('h264-faststart.mp4'));

export const probe = (video) => run('ffprobe', '-show_streams -show_format -of json in', video);

export const firstFrame = (video) => ffmpeg('-i in -frames:v 1 -c:v png -f image2pipe', video);

/** The red, green and blue in the middle of each quarter. */
export async function quarterPixels(picture) {
  const pixels = await sharp(picture, { ignoreIcc: true })
    .resize(12, 12, { fit: 'fill' })
    .removeAlpha()
    .raw()
    .toBuffer();
  return [3 * 12 + 3, 3 * 12 + 9, 9 * 12 + 3, 9 * 12 + 9].map((at) => [
    ...pixels.subarray(at * 3, at * 3 + 3),
  ]);
}

export async function quarters(picture) {
  return (await quarterPixels(picture)).map(([red, green, blue]) => {
    if (blue > red && blue > green) return 'blue';
    if (red > 150 && green > 150) return 'yellow';
    return red > green ? 'red' : 'green';
  });
}

export const send = (owner, bytes) => owner.request('POST', '/api/media', fileForm(bytes, 'file'));

export async function download({ url }, path) {
  const response = await fetch(url + path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return Buffer.from(await response.arrayBuffer());
}

/** An upload once its conversion, if it needs one, has ended. */
export function settled(owner, { id }) {
  return eventually(async () => {
    const media = await owner.ok('GET', `/api/media/${id}`);
    if (media.status === 'processing') throw new Error(`${media.fileName} is still processing`);
    return media;
  }, 50_000);
}

/** Uploads a file, and gives what a screen would be sent. */
export async function roundTrip(owner, bytes) {
  const accepted = await owner.ok('POST', '/api/media', fileForm(bytes, 'file'));
  const media = await settled(owner, accepted);
  return { accepted, media, served: await download(owner, media.url) };
}
