// Writes a HEIC photo as a PNG, upright and no larger than a given side.
import { readFile, writeFile } from 'node:fs/promises';
import { crc32, deflateSync } from 'node:zlib';
import decode from 'heic-decode';
import sharp from 'sharp';

const PNG_HEADER_BYTES = 33;

/**
 * sharp converts to a profile but cannot assign one, and phones' pixels are in Display P3 already.
 * @param {Buffer} profile
 * @returns {Buffer}
 */
function profileChunk(profile) {
  const body = Buffer.concat([Buffer.from('iCCPicc\0\0'), deflateSync(profile)]);
  const chunk = Buffer.alloc(body.length + 8);
  chunk.writeUInt32BE(body.length - 4);
  body.copy(chunk, 4);
  chunk.writeUInt32BE(crc32(body), body.length + 4);
  return chunk;
}

const [from = '', to = '', side] = process.argv.slice(2);

const { icc, hasAlpha } = await sharp(from, { unlimited: true }).metadata();
const { data, width, height } = await decode({ buffer: await readFile(from) });

const picture = sharp(data, { raw: { width, height, channels: 4 } });
const png = await (hasAlpha ? picture : picture.removeAlpha())
  .resize(Number(side), Number(side), { fit: 'inside', withoutEnlargement: true })
  .png({ compressionLevel: 0 })
  .toBuffer();

await writeFile(to, [
  png.subarray(0, PNG_HEADER_BYTES),
  ...(icc ? [profileChunk(icc)] : []),
  png.subarray(PNG_HEADER_BYTES),
]);
