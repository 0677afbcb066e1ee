import { ALL_FORMATS, FilePathSource, Input, MP4, WEBM } from 'mediabunny';
import { Refusal } from '#shared/protocol/refusal.ts';

const PLAYABLE_CODECS = new Set(['avc', 'vp8', 'vp9']);

const refuse = (message: string): Refusal => new Refusal('unsupported-media', message);

/** The content type of a video that screens can play, or nothing when it is no video file at all. */
export async function checkVideo(path: string): Promise<string | undefined> {
  const input = new Input({ source: new FilePathSource(path), formats: ALL_FORMATS });
  try {
    const format = await input.getFormat().catch(() => undefined);
    if (!format) return undefined;

    const track = await input.getPrimaryVideoTrack().catch(() => null);
    const duration = await track?.computeDuration().catch(() => 0);
    if (!track || !duration) {
      throw refuse(
        'This file has no picture that can be played. It may be sound only, or cut short.',
      );
    }
    if ((format !== MP4 && format !== WEBM) || !PLAYABLE_CODECS.has(track.codec ?? '')) {
      throw refuse('Screens cannot play this kind of video. Please export it as an H.264 MP4.');
    }
    return format.mimeType;
  } finally {
    input.dispose();
  }
}
