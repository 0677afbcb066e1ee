import { z } from 'zod';
import type { CreateRateLimit } from '#server/platform/db/rate-limit.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import type { Scratch } from '#server/platform/runtime/scratch.ts';
import { mediaReply, storageReply } from '#shared/media/replies.ts';
import { MEDIA_PURPOSES, MEDIA_RULES } from '#shared/media/rules.ts';
import type { MediaLibrary } from './service.ts';
import { receiveFile } from './upload-middleware.ts';

const may = 'edit-content';

const querySchema = z.object({
  purpose: z.enum(MEDIA_PURPOSES, `The purpose must be ${MEDIA_PURPOSES.join(', ')}.`).optional(),
});

interface Dependencies {
  media: MediaLibrary;
  disk: Disk;
  scratch: Scratch;
  createRateLimit: CreateRateLimit;
}

export function addMediaRoutes({ route }: Api, dependencies: Dependencies): void {
  const { media, disk, scratch, createRateLimit } = dependencies;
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
    async ({ member, query: { purpose }, idempotencyKey: key, request, response }) => {
      await uploads.spend(member.businessId);
      // Until its content is known, a file is held to the most generous rule.
      const rule = MEDIA_RULES[purpose ?? 'video'];
      const bytes = Math.min(Number(request.get('Content-Length') ?? Infinity), rule.maxBytes);
      return disk.withShare(member.businessId, bytes, () =>
        scratch.withFolder(async (folder) => {
          const upload = await receiveFile(request, response, { folder, rule });
          return media.add(member.businessId, { ...upload, purpose, key });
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
    ({ member, params }) => media.find(member.businessId, params.mediaId),
  );
}
