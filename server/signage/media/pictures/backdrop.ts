import sharp from 'sharp';

const SAMPLE_SIDE = 64;
/** On the scale of 0 to 255. */
const DARK = 70;

/** Whether a picture is see-through with dark marks, like a logo, which black would hide. */
export async function needsLightBackdrop(path: string): Promise<boolean> {
  const pixels = await sharp(path)
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'fill' })
    .ensureAlpha()
    .raw()
    .toBuffer();

  let [ink, darkInk] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    ink += alpha / 255;
    if (0.3 * red + 0.59 * green + 0.11 * blue < DARK) darkInk += alpha / 255;
  }
  const isSeeThrough = ink < 0.9 * SAMPLE_SIDE ** 2;
  return isSeeThrough && darkInk > ink / 3;
}
