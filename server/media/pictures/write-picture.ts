import sharp, { type Metadata } from 'sharp';
import { MAX_IMAGE_PIXELS } from '#shared/media/rules.ts';
import { messageOf } from '../../platform/startup-error.ts';
import { CHECK_TIME_LIMIT_MS, MAX_ANIMATION_PIXELS } from '../limits.ts';
import { MAX_PICTURE_SIDE, THUMBNAIL_SIDE } from '../limits.ts';
import type { PreparedFile } from '../prepared.ts';
import { refuse } from '../refusals.ts';

// A drawing has no size of its own. Its filters take over ten times as long to draw at 4K.
const DRAWING_SIDE = 1920;
const QUALITY = 88;

// The cache would keep uploads open after they are deleted.
sharp.cache(false);

function explain(error: unknown): never {
  throw refuse(messageOf(error).includes('timeout') ? 'too-slow' : 'damaged-picture');
}

/** Refuses, before anything is decoded, a small file that would unfold into a vast picture. */
export async function readHeader(path: string, unlimited = false): Promise<Metadata> {
  const header = await sharp(path, { limitInputPixels: false, unlimited })
    .metadata()
    .catch(explain);
  if (header.width * header.height > MAX_IMAGE_PIXELS) throw refuse('too-many-pixels');
  return header;
}

/**
 * Decodes the whole picture and writes it anew: upright, in sRGB, no larger than a 4K screen, and
 * without the camera's metadata, which says where it was taken.
 */
export async function writePicture(from: string): Promise<PreparedFile> {
  const { format, width, height, pages = 1, hasAlpha } = await readHeader(from);
  const animated = pages > 1 && ['gif', 'webp'].includes(format);
  if (animated && width * height * pages > MAX_ANIMATION_PIXELS) throw refuse('long-animation');

  const side = format === 'svg' ? DRAWING_SIDE : MAX_PICTURE_SIDE;
  const picture = sharp(from, { animated, limitInputPixels: false, failOn: 'error' })
    .timeout({ seconds: CHECK_TIME_LIMIT_MS / 1000 })
    .autoOrient()
    .resize(side, side, { fit: 'inside', withoutEnlargement: format !== 'svg' })
    .withIccProfile('srgb', { attach: false });

  // Coloured lettering in artwork blurs when colour is stored at half size, as it is in photos.
  const chromaSubsampling = format === 'jpeg' ? '4:2:0' : '4:4:4';
  const encoder =
    animated || hasAlpha
      ? picture.webp({ quality: QUALITY, effort: 2 })
      : picture.jpeg({ quality: QUALITY, chromaSubsampling });

  const path = `${from}.picture`;
  const written = await encoder.toFile(path).catch(explain);
  return { path, contentType: `image/${written.format}` };
}

/** Of a picture that is already upright and in sRGB. */
export async function writeThumbnail(from: string): Promise<PreparedFile> {
  const path = `${from}.thumbnail`;
  await sharp(from)
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ effort: 2 })
    .toFile(path);
  return { path, contentType: 'image/webp' };
}
