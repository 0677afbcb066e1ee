import sharp from 'sharp';
import type { Prepared } from '../intake.ts';
import { LOGO_SIDE, THUMBNAIL_SIDE } from '../limits.ts';

/** Of the longer side. It keeps the marks off the edge, by which a logo's ground is known. */
const MARGIN = 0.015;

/** Cuts away a logo's empty margins, which would make it small on every screen. */
export async function writeLogo(from: string): Promise<Prepared['files']> {
  const whole = await sharp(from).metadata();
  // sharp refuses to trim a picture of under three pixels.
  const marks = Math.min(whole.width, whole.height) < 3 ? sharp(from) : sharp(from).trim();
  const { info } = await marks.raw().toBuffer({ resolveWithObject: true });
  const margin = Math.ceil(MARGIN * Math.max(info.width, info.height));
  const left = Math.max(-(info.trimOffsetLeft ?? 0) - margin, 0);
  const top = Math.max(-(info.trimOffsetTop ?? 0) - margin, 0);
  const width = Math.min(info.width + 2 * margin, whole.width - left);
  const height = Math.min(info.height + 2 * margin, whole.height - top);

  async function write(side: number): Promise<Prepared['files']['main']> {
    const path = `${from}.${side}`;
    // Without loss, so that the colours which are read from it are the owner's own.
    await sharp(from)
      .extract({ left, top, width, height })
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .webp({ lossless: true, effort: 2 })
      .toFile(path);
    return { path, contentType: 'image/webp' };
  }
  return { main: await write(LOGO_SIDE), thumbnail: await write(THUMBNAIL_SIDE) };
}
