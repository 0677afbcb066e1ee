import sharp from 'sharp';

/** Enlarged noise, which packs about as badly as a photo does. */
export async function makePhoto(size: {
  width: number;
  height: number;
}): Promise<Buffer<ArrayBuffer>> {
  const noise = { type: 'gaussian', mean: 128, sigma: 50 } as const;
  const create = { width: 300, height: 200, channels: 3, background: 'grey', noise } as const;
  const small = await sharp({ create }).png().toBuffer();
  return Buffer.from(await sharp(small).resize(size).jpeg({ quality: 80 }).toBuffer());
}
