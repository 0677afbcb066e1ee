import type { Request, Response } from 'express';
import multer, { diskStorage, MulterError } from 'multer';
import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import type { Platform } from '#server/platform/modules/module.ts';
import { msg } from '#shared/core/message.ts';
import { fault } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { withWordedFailure } from '#shared/media/failure.ts';
import { mediaReply, storageReply } from '#shared/media/media.ts';
import { MEDIA_PURPOSES, MEDIA_RULES, type MediaRule } from '#shared/media/rules.ts';
import type { MediaLibrary, Upload } from './service.ts';

const may = 'edit-content';

const querySchema = z.object({
  purpose: z
    .enum(
      MEDIA_PURPOSES,
      fault('The purpose must be {purposes}.', { purposes: MEDIA_PURPOSES.join(', ') }),
    )
    .optional(),
});

// Room for the multipart boundaries and headers around the file.
const ENVELOPE_BYTES = 16 * 1024;
const MAX_NAME_LENGTH = 255;

const malformed = (): Refusal =>
  new Refusal('invalid-input', msg('Send one file as multipart/form-data, in the field "file".'));

/** Streams the request's file into `folder`. It can be checked only once it is whole. */
async function receiveFile(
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

export function addMediaRoutes({ route }: Api, media: MediaLibrary, platform: Platform): void {
  const { disk, scratch, createRateLimit } = platform;
  const uploads = createRateLimit({ name: 'upload', attempts: 300, perSeconds: 15 * 60 });

  route(
    {
      method: 'post',
      path: '/media',
      summary: 'Upload media',
      may,
      query: querySchema,
      isUpload: true,
      isIdempotent: true,
      reply: mediaReply,
      status: 201,
    },
    async ({ member, query: { purpose }, idempotencyKey: key, request, response, t }) => {
      await uploads.spend(member.businessId);
      // Until its content is known, a file is held to the most generous rule.
      const rule = MEDIA_RULES[purpose ?? 'video'];
      const bytes = Math.min(Number(request.get('Content-Length') ?? Infinity), rule.maxBytes);
      return disk.withShare(member.businessId, bytes, () =>
        scratch.withFolder(async (folder) => {
          const upload = await receiveFile(request, response, { folder, rule });
          return withWordedFailure(
            t,
            await media.add(member.businessId, { ...upload, purpose, key }),
          );
        }),
      );
    },
  );

  route(
    { method: 'get', path: '/storage', summary: 'Get storage use', may, reply: storageReply },
    ({ member }) => media.storageUse(member.businessId),
  );

  route(
    { method: 'get', path: '/media/:mediaId', summary: 'Get media', may, reply: mediaReply },
    async ({ member, params, t }) =>
      withWordedFailure(t, await media.find(member.businessId, params.mediaId)),
  );
}
