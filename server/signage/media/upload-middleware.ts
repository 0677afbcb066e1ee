import type { Request, Response } from 'express';
import multer, { diskStorage, MulterError } from 'multer';
import { Refusal } from '#shared/core/refusal.ts';
import type { MediaRule } from '#shared/media/rules.ts';
import type { Upload } from './service.ts';

// Room for the multipart boundaries and headers around the file.
const ENVELOPE_BYTES = 16 * 1024;
const MAX_NAME_LENGTH = 255;

const malformed = (): Refusal =>
  new Refusal('invalid-input', 'Send one file as multipart/form-data, in the field "file".');

/** Streams the request's file into `folder`. It can be checked only once it is whole. */
export async function receiveFile(
  request: Request,
  response: Response,
  { folder, rule }: { folder: string; rule: MediaRule },
): Promise<Upload> {
  const tooLarge = new Refusal('too-large', rule.tooLarge);
  if (Number(request.get('Content-Length')) > rule.maxBytes + ENVELOPE_BYTES) throw tooLarge;

  const receive = multer({
    storage: diskStorage({ destination: (_request, _file, done) => done(null, folder) }),
    defParamCharset: 'utf8',
    // One over, so that the exact limit is left to the check on the whole file.
    limits: { fileSize: rule.maxBytes + 1, files: 1, fields: 10, fieldSize: 1024 },
  }).single('file');

  const error = await new Promise<unknown>((done) => void receive(request, response, done));
  if (error instanceof MulterError && error.code === 'LIMIT_FILE_SIZE') throw tooLarge;
  if (isDiskError(error)) throw error;
  if (error || !request.file) throw malformed();

  const { path, originalname } = request.file;
  return { path, fileName: Array.from(originalname).slice(0, MAX_NAME_LENGTH).join('') };
}

// Anything else that stops the parser is the sender's doing: a broken form, or a cancelled one.
function isDiskError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error && error.syscall !== 'read';
}
