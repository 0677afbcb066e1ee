import jsQR from 'jsqr';
import sharp from 'sharp';

const QUIET_MODULES = 4;

export const scan = async (page) => scanPicture(sharp(await page.screenshot()));

/** What a scanner that reads only dark on light finds in the whole picture. */
export async function scanPicture(image) {
  const picture = image.ensureAlpha();
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  const options = { inversionAttempts: 'dontInvert' } as const;
  const code = jsQR(new Uint8ClampedArray(data), info.width, info.height, options);
  if (!code) return undefined;

  const { topLeftCorner: start, topRightCorner: end } = code.location;
  const side = end.x - start.x;
  // To the middle of the quiet zone's last module.
  const reach = (side / (17 + 4 * code.version)) * (QUIET_MODULES - 0.5);
  const isWhite = ([x, y]) =>
    data[4 * (Math.round(start.y + y) * info.width + Math.round(start.x + x)) + 2] > 240;
  const around = [
    [-reach, side / 2],
    [side + reach, side / 2],
    [side / 2, -reach],
    [side / 2, side + reach],
  ];
  return { text: code.data, hasQuietZone: around.every(isWhite) };
}
