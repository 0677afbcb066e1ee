// Prints a verdict on a video, and writes a clean copy of one that screens can play.
import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { EncodedPacketSink, FilePathSource, Input } from 'mediabunny';
import { MATROSKA, MP4, OGG, QTFF, WEBM } from 'mediabunny';
import { copyTrack } from './copy-track.js';
import { isPlayable } from './is-playable.js';

const SLACK_SECONDS = 0.5;

/**
 * A file that was cut short still has its header, which promises more than there is.
 * @param {Input} input
 * @param {import('mediabunny').InputVideoTrack} track
 * @returns {Promise<boolean>}
 */
async function isWhole(input, track) {
  const packets = new EncodedPacketSink(track);
  const promisedSeconds = (await input.getDurationFromMetadata()) ?? 0;
  if (promisedSeconds > (await input.computeDuration()) + SLACK_SECONDS) return false;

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
 * @returns {Promise<import('../videos/prepare-video.ts').Repacked>}
 */
async function repack(input, from, to) {
  const format = await input.getFormat().catch(() => undefined);
  if (!format) return { verdict: 'unknown' };

  const track = await input.getPrimaryVideoTrack();
  if (!track) {
    if (format === OGG && (await hasOggPicture(from))) return { verdict: 'unplayable' };
    return { verdict: (await input.getPrimaryAudioTrack()) ? 'sound-only' : 'damaged-video' };
  }
  if (!(await isWhole(input, track))) return { verdict: 'damaged-video' };

  const { packetCount, averagePacketRate } = await track.computePacketStats();
  const seconds = (await track.computeDuration()) - Math.max(0, await track.getFirstTimestamp());
  if (packetCount === 0 || seconds <= 0) return { verdict: 'damaged-video' };
  if (!(await isPlayable(track, averagePacketRate))) return { verdict: 'unplayable' };

  const contentType = await copyTrack(track, to, packetCount);
  return { verdict: 'playable', contentType, durationMs: Math.ceil(seconds * 1000) };
}

const [from = '', to = ''] = process.argv.slice(2);
const source = new FilePathSource(from, { maxCacheSize: 2 ** 21 });
const input = new Input({ source, formats: [MP4, QTFF, WEBM, MATROSKA, OGG] });
console.log(JSON.stringify(await repack(input, from, to)));
input.dispose();
