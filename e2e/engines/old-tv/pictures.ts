import sharp from 'sharp';

/** Pictures are compared in squares of this many pixels, in which the edges of letters blur. */
const SQUARE_PX = 6;
/** Of 255. Engines differ a little in the weight of type, and in a video's colours. */
const COLOUR_TOLERANCE = 30;

async function squaresOf(picture) {
  const { width } = await sharp(picture).metadata();
  const small = sharp(picture).resize(Math.round(width / SQUARE_PX), null, { kernel: 'linear' });
  // Otherwise a thin line is bright inside one square, and faint when it lies across two.
  const soft = small.blur({ sigma: 0.6, precision: 'float', minAmplitude: 0.05 });
  const { data, info } = await soft.removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** How many squares of `one` have a colour that is not found in or beside that square of `other`. */
function countStrays(one, other) {
  const { width, height } = one;
  function isStray(x, y, channel) {
    let [least, most] = [255, 0];
    for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row += 1) {
      for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column += 1) {
        const value = other.data[(row * width + column) * 3 + channel];
        least = Math.min(least, value);
        most = Math.max(most, value);
      }
    }
    const value = one.data[(y * width + x) * 3 + channel];
    return value < least - COLOUR_TOLERANCE || value > most + COLOUR_TOLERANCE;
  }

  let count = 0;
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      if (isStray(x, y, 0) || isStray(x, y, 1) || isStray(x, y, 2)) count += 1;
    }
  }
  return count;
}

/** The squares in which one screenshot has what the other lacks. A shift of a square is free. */
export async function countDifferences(first, second) {
  const [one, other] = await Promise.all([first, second].map(squaresOf));
  if (one.width !== other.width || one.height !== other.height) return Infinity;
  return countStrays(one, other) + countStrays(other, one);
}
