import type { Request, Response } from 'express';
import multer, { memoryStorage, MulterError } from 'multer';
import { MAX_FILE_BYTES, TOO_LARGE } from '#shared/catalogue/price-list/limits.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { PriceListFile } from './price-list-file.ts';

export async function receivePriceList(
  request: Request,
  response: Response,
): Promise<PriceListFile> {
  const tooLarge = new Refusal('too-large', TOO_LARGE);
  // The parser would read all of a huge body before it answered.
  if (Number(request.get('Content-Length')) > 2 * MAX_FILE_BYTES) throw tooLarge;

  const limits = { fileSize: MAX_FILE_BYTES, files: 1, fields: 0 };
  const receive = multer({ storage: memoryStorage(), limits }).single('file');
  const error = await new Promise<unknown>((done) => void receive(request, response, done));
  if (error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE') throw tooLarge;
  if (error || !request.file) {
    throw new Refusal('invalid-input', 'Send only the list, as multipart/form-data, in "file".');
  }
  return { name: request.file.originalname, bytes: request.file.buffer };
}
