import { EncodedPacketSink, EncodedVideoPacketSource, FilePathTarget, Output } from 'mediabunny';
import { Mp4OutputFormat, WebMOutputFormat } from 'mediabunny';

/**
 * Copies a picture, without decoding it, into a new file that has its index and duration in front.
 * All else stays behind, including the place where it was filmed. Returns the content type.
 * @param {import('mediabunny').InputVideoTrack} track
 * @param {string} to
 * @param {number} packetCount
 * @returns {Promise<string>}
 */
export async function copyTrack(track, to, packetCount) {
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
  await output.start();

  // A recording may start late. What lies before zero was trimmed off, and has to stay there.
  const start = Math.max(0, await track.getFirstTimestamp());
  for await (const packet of new EncodedPacketSink(track).packets()) {
    await source.add(packet.clone({ timestamp: packet.timestamp - start }), { decoderConfig });
  }
  await output.finalize();
  return format.mimeType;
}
