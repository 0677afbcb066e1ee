import sharp, { type Metadata, type Sharp } from 'sharp';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { MAX_IMAGE_PIXELS } from '#shared/media/rules.ts';
import { CHECK_TIME_LIMIT_MS, MAX_ANIMATION_PIXELS } from '../limits.ts';
import { MAX_PICTURE_SIDE, THUMBNAIL_SIDE } from '../limits.ts';
import type { PreparedFile } from '../intake.ts';
import { refuse } from '../refusals.ts';

// A drawing has no size of its own. Its filters take over ten times as long to draw at 4K.
const DRAWING_SIDE = 1920;
const QUALITY = 88;
const BEYOND_SAVING = /premature end|truncated|insufficient|unexpected end|timeout/i;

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
  // A drawing is never unfolded at the size that it states.
  if (header.format !== 'svg' && header.width * header.height > MAX_IMAGE_PIXELS)
    throw refuse('too-many-pixels');
  return header;
}

/**
 * Decodes the whole picture and writes it anew: upright, in sRGB, no larger than a 4K screen, and
 * without the camera's metadata, which says where it was taken. A logo is kept still, and
 * loses nothing to compression.
 */
export async function writePicture(from: string, { isLogo = false } = {}): Promise<PreparedFile> {
  const header = await readHeader(from);
  const path = `${from}.picture`;
  // Decoders only warn of missing data, but they also warn of harmless quirks in phones' photos.
  const written = await pipelineFor(from, header, 'warning', isLogo)
    .toFile(path)
    .catch((error: unknown) => {
      if (BEYOND_SAVING.test(messageOf(error))) throw error;
      return pipelineFor(from, header, 'error', isLogo).toFile(path);
    })
    .catch(explain);
  return { path, contentType: `image/${written.format}` };
}

function pipelineFor(
  from: string,
  header: Metadata,
  failOn: 'warning' | 'error',
  isLogo: boolean,
): Sharp {
  const { format, width, height, pages = 1, orientation = 1, hasAlpha, hasProfile } = header;
  const animated = !isLogo && pages > 1 && ['gif', 'webp'].includes(format);
  if (animated && width * height * pages > MAX_ANIMATION_PIXELS) throw refuse('long-animation');

  const side = format === 'svg' || isLogo ? DRAWING_SIDE : MAX_PICTURE_SIDE;
  // sharp cannot give an animation a quarter turn.
  const autoOrient = !animated || orientation < 5;
  const picture = sharp(from, { animated, autoOrient, limitInputPixels: false, failOn })
    .timeout({ seconds: CHECK_TIME_LIMIT_MS / 1000 })
    .resize(side, side, { fit: 'inside', withoutEnlargement: format !== 'svg' });
  // Asked to convert a 16-bit picture that has no profile, sharp would take it for Display P3.
  if (hasProfile) picture.withIccProfile('srgb', { attach: false });
  if (isLogo) return picture.png({ compressionLevel: 1 });

  // Coloured lettering in artwork blurs when colour is stored at half size, as it is in photos.
  const chromaSubsampling = format === 'jpeg' ? '4:2:0' : '4:4:4';
  return animated || hasAlpha
    ? picture.webp({ quality: QUALITY, effort: 2, loop: 0 })
    : picture.jpeg({ quality: QUALITY, chromaSubsampling });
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
