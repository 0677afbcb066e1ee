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
export async function isPlayable(track, frameRate) {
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
