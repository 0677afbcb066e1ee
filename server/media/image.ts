import sharp, { type Metadata } from 'sharp';
import { MAX_IMAGE_PIXELS } from '#shared/media/rules.ts';
import { Refusal } from '#shared/protocol/refusal.ts';

const MAX_SIDE = 3840;
// A drawing has no size of its own. Its filters take over ten times as long to draw at 4K.
const DRAWING_SIDE = 1920;
const TIME_LIMIT_SECONDS = 60;

// The cache would keep uploads open after they are deleted, and nothing is ever read twice.
sharp.cache(false);

/** What the file's header claims, or nothing when it is not a picture. */
export function readImageHeader(path: string): Promise<Metadata | undefined> {
  return sharp(path, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
}

/**
 * Decodes the whole picture and writes it anew: upright, in sRGB, no larger than a 4K screen, and
 * without the camera's metadata, which says where it was taken. Returns the content type.
 */
export async function rewriteImage(from: string, to: string, header: Metadata): Promise<string> {
  const animated = (header.pages ?? 1) > 1 && ['gif', 'webp'].includes(header.format);
  if (header.width * header.height > MAX_IMAGE_PIXELS) {
    throw new Refusal(
      'too-large',
      `This picture is over ${MAX_IMAGE_PIXELS / 1e6} megapixels. Please save it at a smaller size.`,
    );
  }

  const isDrawing = header.format === 'svg';
  const side = isDrawing ? DRAWING_SIDE : MAX_SIDE;
  const format = animated || header.hasAlpha ? 'webp' : 'jpeg';
  try {
    await sharp(from, { animated, limitInputPixels: MAX_IMAGE_PIXELS, failOn: 'error' })
      .timeout({ seconds: TIME_LIMIT_SECONDS })
      .autoOrient()
      .resize(side, side, { fit: 'inside', withoutEnlargement: !isDrawing })
      .toFormat(format, { quality: 88 })
      .toFile(to);
  } catch {
    throw new Refusal(
      'unsupported-media',
      header.compression === 'hevc'
        ? 'HEIC photos cannot be read. Please save it as a JPEG.'
        : 'This picture is damaged or incomplete. Please save or export it again.',
    );
  }
  return `image/${format}`;
}
