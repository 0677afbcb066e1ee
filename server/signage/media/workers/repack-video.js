// Prints a verdict on a video, and writes a clean copy of one that screens can play.
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { EncodedPacketSink, FilePathSource, Input } from 'mediabunny';
import { MATROSKA, MP4, OGG, QTFF, WEBM } from 'mediabunny';
import { EncodedVideoPacketSource, FilePathTarget, Output } from 'mediabunny';
import { Mp4OutputFormat, WebMOutputFormat } from 'mediabunny';
import { planSound } from './repack-sound.js';

const SLACK_SECONDS = 0.5;
const MAX_LONG_SIDE = 4096;
const MAX_SHORT_SIDE = 2160;
const MAX_FRAME_RATE = 61;

// The 8-bit 4:2:0 profiles: H.264 Baseline, Main and High; VP8; VP9 profile 0.
const PLAYABLE_CODEC = /^(avc[13]\.(42|4d|64)|vp8$|vp09\.00\.)/i;
const HDR_TRANSFERS = ['pq', 'hlg'];

/**
 * Whether browsers show this picture as it is. `isHardOnTvs` is the stricter test.
 * @param {import('mediabunny').InputVideoTrack} track
 * @param {number} frameRate
 * @returns {Promise<boolean>}
 */
async function isPlayable(track, frameRate) {
  const sides = [await track.getCodedWidth(), await track.getCodedHeight()];
  const pixel = await track.getPixelAspectRatio();
  const { transfer } = /** @type {{ transfer?: string }} */ (await track.getColorSpace());
  return (
    PLAYABLE_CODEC.test((await track.getCodecParameterString()) ?? '') &&
    Math.max(...sides) <= MAX_LONG_SIDE &&
    Math.min(...sides) <= MAX_SHORT_SIDE &&
    frameRate <= MAX_FRAME_RATE &&
    pixel.num === pixel.den &&
    !HDR_TRANSFERS.includes(transfer ?? '') &&
    !(await track.getFlip()) &&
    // Browsers turn an MP4, but not a WebM.
    ((await track.getCodec()) === 'avc' || (await track.getRotation()) === 0)
  );
}

/**
 * Copies a picture, without decoding it, into a new file that has its index and duration in front.
 * All else but the sound stays behind, including the place where it was filmed. Returns its type.
 * @param {import('mediabunny').InputVideoTrack} track
 * @param {import('./repack-sound.js').SoundCopy | undefined} sound
 * @param {{ to: string, packetCount: number, start: number }} plan
 * @returns {Promise<string>}
 */
async function copyTracks(track, sound, { to, packetCount, start }) {
  const codec = await track.getCodec();
  const decoderConfig = await track.getDecoderConfig();
  if (!codec || !decoderConfig) throw new Error('The codec is unknown.');

  const format =
    codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'reserve' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new FilePathTarget(to, { chunkSize: 2 ** 20 }) });
  const source = new EncodedVideoPacketSource(codec);
  output.addVideoTrack(source, {
    rotation: await track.getRotation(),
    maximumPacketCount: packetCount,
  });
  if (sound) output.addAudioTrack(sound.source, { maximumPacketCount: sound.packetCount });
  await output.start();

  try {
    // The two are written in turns, or the first would wait in memory for the second.
    for await (const packet of new EncodedPacketSink(track).packets()) {
      const timestamp = packet.timestamp - start;
      await source.add(packet.clone({ timestamp }), { decoderConfig });
      await sound?.writeUntil(timestamp);
    }
    source.close();
    await sound?.writeUntil(Infinity);
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return format.mimeType;
}

/**
 * A file that was cut short still has its header, which promises more than there is.
 * @param {Input} input
 * @param {import('mediabunny').InputVideoTrack} track
 * @returns {Promise<boolean>}
 */
async function isWhole(input, track) {
  const packets = new EncodedPacketSink(track);
  const promisedSeconds = (await input.getDurationFromMetadata()) ?? 0;
  // Finding where sound ends needs its header, which may be damaged.
  const seconds = await input.computeDuration().catch(() => track.computeDuration());
  if (promisedSeconds > seconds + SLACK_SECONDS) return false;

  let packet = await packets.getPacket(Infinity);
  let promised = await packets.getPacket(Infinity, { metadataOnly: true });
  // An interrupted copy can have its full length, with zeros where the rest should be.
  if (packet && packet.data.length > 0 && packet.data.every((byte) => byte === 0)) return false;
  // The last frame to be shown need not be the last in the file.
  while (packet && promised) {
    packet = await packets.getNextPacket(packet);
    promised = await packets.getNextPacket(promised, { metadataOnly: true });
  }
  return !promised;
}

/**
 * The reader sees only an Ogg file's sound. Every track is named in the first few pages.
 * @param {string} path
 * @returns {Promise<boolean>}
 */
async function hasOggPicture(path) {
  return /theora|OVP80/.test(await text(createReadStream(path, { end: 1024 })));
}

/**
 * @param {Input} input
 * @param {string} from
 * @param {string} to
 * @param {boolean} mayEncode Uncompressed sound, which is otherwise left to ffmpeg.
 * @returns {Promise<import('../videos/prepare-video.ts').Repacked>}
 */
async function repack(input, from, to, mayEncode) {
  const format = await input.getFormat().catch(() => undefined);
  if (!format) return { verdict: 'unknown' };

  const track = await input.getPrimaryVideoTrack();
  if (!track) {
    if (format === OGG && (await hasOggPicture(from))) return { verdict: 'unplayable' };
    return { verdict: (await input.getPrimaryAudioTrack()) ? 'sound-only' : 'damaged-video' };
  }
  if (!(await isWhole(input, track))) return { verdict: 'damaged-video' };

  const { packetCount, averagePacketRate } = await track.computePacketStats();
  // A recording may start late. What lies before zero was trimmed off, and has to stay there.
  const start = Math.max(0, await track.getFirstTimestamp());
  const seconds = (await track.computeDuration()) - start;
  if (packetCount === 0 || seconds <= 0) return { verdict: 'damaged-video' };
  if (!(await isPlayable(track, averagePacketRate))) return { verdict: 'unplayable' };

  const voice = await input.getPrimaryAudioTrack();
  const container = (await track.getCodec()) === 'avc' ? 'mp4' : 'webm';
  const plan = { to, packetCount, start };
  let sound;
  let contentType;
  try {
    if (voice) sound = await planSound(voice, { container, start, mayEncode });
    contentType = await copyTracks(track, sound, plan);
  } catch {
    // Sound that will not go into the copy is no reason to refuse the picture.
    sound = undefined;
    contentType = await copyTracks(track, sound, plan);
  }
  // Encoders pad sound a little. Where it really goes on, the last frame stays until it is over.
  const heard = voice ? (await voice.computeDuration().catch(() => 0)) - start : 0;
  const silence = voice ? 'dropped' : 'none';
  return {
    verdict: 'playable',
    contentType,
    durationMs: Math.ceil((heard > seconds + SLACK_SECONDS ? heard : seconds) * 1000),
    sound: sound ? 'kept' : silence,
    isSoundForTvs: sound?.suitsTvs ?? !voice,
  };
}

const [from = '', to = '', uncompressedSound] = process.argv.slice(2);
const source = new FilePathSource(from, { maxCacheSize: 2 ** 21 });
const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA, OGG] });
console.log(JSON.stringify(await repack(input, from, to, uncompressedSound === 'encode')));
input.dispose();
