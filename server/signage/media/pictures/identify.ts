import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';

const HEAD_BYTES = 64 * 1024;

/** `other` is whatever sharp decodes by itself. */
export type PictureFormat = 'heic' | 'bmp' | 'apng' | 'other';

/** From the content, never the name. Gives nothing when the file is not a picture. */
export async function identifyPicture(path: string): Promise<PictureFormat | undefined> {
  const head = await text(createReadStream(path, { end: HEAD_BYTES, encoding: 'latin1' }));
  if (/^.{4}ftyp(hei[cx]|hev[cx]|(mif1|msf1).{4,32}heic)/s.test(head)) return 'heic';
  if (head.startsWith('BM') && head.startsWith('\0\0\0', 15)) return 'bmp';
  if (head.startsWith('\x89PNG')) return head.split('IDAT')[0]?.includes('acTL') ? 'apng' : 'other';
  // Even one whose header is broken, so that it is refused as a damaged picture.
  if (/^(\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s.test(head)) return 'other';

  const header = sharp(path, { limitInputPixels: false }).metadata();
  return header.then(
    () => 'other',
    () => undefined,
  );
}
