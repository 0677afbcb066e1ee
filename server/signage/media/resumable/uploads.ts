import { copyFile, link, readFile, rm, stat, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { z } from 'zod';
import { tooManyUploads } from '#server/platform/runtime/disk.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { Media } from '#shared/media/media.ts';
import { MEDIA_PURPOSES, type MediaRule } from '#shared/media/rules.ts';
import { incomingRule } from '../incoming-rule.ts';
import { MAX_UNFINISHED, STALLED_MS, UPLOAD_RATE } from '../limits.ts';
import { refuse } from '../refusals.ts';
import type { MediaLibrary, Upload } from '../service.ts';
import type { UploadFolders } from './folders.ts';
import type { Tus } from './tus.ts';

const ID = /^[\da-f]{32}$/;
const INCOMPLETE = msg('Not all of this file has arrived. Send the rest first.');

/** What is kept beside an upload's bytes, for when they have all come. */
const noteSchema = z.object({
  fileName: z.string(),
  purpose: z.enum(MEDIA_PURPOSES).optional(),
  reuse: z.stringbool().optional(),
});

type Headers = Record<string, string>;
type Wishes = Pick<Upload, 'purpose' | 'reuse'>;

interface Unfinished {
  id: string;
  bytes: number;
  /** When its last bytes came. */
  sentAt: number;
}

export interface ResumableUploads {
  /** Refuses, before any byte comes, a file that is too large or would not fit. */
  begin: (businessId: string, request: IncomingMessage, wishes: Wishes) => Promise<Headers>;
  /** Says how much has come, takes more, or cancels, as the request's method asks. */
  continue: (businessId: string, uploadId: string, request: IncomingMessage) => Promise<Headers>;
  /** Checks and stores the whole file. A second call gives the same Media. */
  finish: (member: Member, uploadId: string) => Promise<Media>;
}

/** Uploads that come in pieces, which wait on this server's disk and so outlast a restart. */
export function createResumableUploads(
  { disk, scratch, createRateLimit }: ServiceContext,
  media: MediaLibrary,
  folders: UploadFolders,
): ResumableUploads {
  const rate = createRateLimit(UPLOAD_RATE);
  const inTurn = createKeyedQueue({ maxLength: 100 });
  let opened: Promise<Tus> | undefined;

  // Many servers never get a large file, and need not hold the library in memory.
  async function tus(): Promise<Tus> {
    opened ??= import('./tus.ts').then(({ openTus }) => openTus(folders.root));
    return opened.catch((error: unknown) => {
      opened = undefined;
      throw error;
    });
  }

  /** The business is part of it, so nobody can name an upload of another. */
  function keyOf(businessId: string, uploadId: string): string {
    if (!ID.test(uploadId)) throw new Refusal('not-found');
    return join(businessId, uploadId, 'file');
  }

  /** The one that has waited longest comes first. */
  async function unfinishedOf(businessId: string): Promise<Unfinished[]> {
    const unfinished: Unfinished[] = [];
    for (const id of await folders.idsOf(businessId)) {
      const key = join(businessId, id, 'file');
      const file = await stat(join(folders.root, key)).catch(() => undefined);
      const upload = file && (await (await tus()).find(key));
      if (upload) unfinished.push({ id, bytes: upload.size ?? 0, sentAt: file.mtimeMs });
    }
    return unfinished.sort((one, other) => one.sentAt - other.sentAt);
  }

  /** Waiting uploads count towards the business's share of the disk, or it could fill that with them. */
  async function requireShare(businessId: string, bytes: number): Promise<void> {
    const unfinished = await unfinishedOf(businessId);
    let heldBytes = unfinished.reduce((sum, upload) => sum + upload.bytes, 0);
    for (const [index, oldest] of unfinished.entries()) {
      if (unfinished.length - index < MAX_UNFINISHED && disk.isWithinShare(heldBytes, bytes))
        return;
      if (Date.now() - oldest.sentAt < STALLED_MS) throw tooManyUploads();
      await folders.remove(businessId, oldest.id);
      heldBytes -= oldest.bytes;
    }
  }

  async function admit(businessId: string, bytes: number, rule: MediaRule): Promise<void> {
    if (bytes === 0) throw refuse('empty');
    if (bytes > rule.maxBytes) throw new Refusal('too-large', rule.tooLarge);
    // A picture is stored at a size that is not known yet, and often far smaller.
    await media.requireRoomFor(businessId, rule.kind === 'image' ? 1 : bytes);
    await requireShare(businessId, bytes);
    await disk.withShare(businessId, bytes, async () => {});
  }

  async function store(by: Member, uploadId: string, key: string): Promise<Media> {
    const { businessId } = by;
    const upload = await (await tus()).find(key);
    if (!upload) throw new Refusal('not-found');
    if (upload.offset !== upload.size) throw new Refusal('wrong-offset', INCOMPLETE);
    const note = noteSchema.parse(upload.metadata);

    return disk.withShare(businessId, upload.offset, () =>
      scratch.withFolder(async (folder) => {
        // The upload stays where it is, in case the server stops before it is stored.
        const [whole, path] = [join(folders.root, key), join(folder, 'upload')];
        await link(whole, path).catch(() => copyFile(whole, path));
        try {
          return await media.add(businessId, { ...note, path, key: uploadId, by });
        } catch (error) {
          if (error instanceof Refusal && error.status < 500)
            await folders.remove(businessId, uploadId);
          throw error;
        }
      }),
    );
  }

  return {
    async begin(businessId, request, wishes) {
      await rate.spend(businessId);
      const uploadId = newId();
      const { answer } = await tus();
      return inTurn(businessId, () =>
        answer(request, keyOf(businessId, uploadId), {
          // With no host or scheme, it is right behind any proxy.
          generateUrl: (_request, { path }) => `${path}/${uploadId}`,
          async onUploadCreate(_request, { size = 0, metadata }) {
            const { purpose, reuse = false } = wishes;
            const fileName = metadata?.filename ?? '';
            await admit(businessId, size, incomingRule(purpose, fileName));
            return { metadata: { fileName, reuse: String(reuse), ...(purpose && { purpose }) } };
          },
        }),
      );
    },

    async continue(businessId, uploadId, request) {
      const key = keyOf(businessId, uploadId);
      const { find, answer } = await tus();
      const upload = await find(key);
      if (!upload) throw new Refusal('not-found');
      if (request.method !== 'PATCH') return answer(request, key);
      return disk.withShare(businessId, upload.size ?? 0, () => answer(request, key));
    },

    async finish(member, uploadId) {
      const { businessId } = member;
      const key = keyOf(businessId, uploadId);
      const receipt = join(folders.root, `${key}.stored`);
      return inTurn(key, async () => {
        const mediaId = await readFile(receipt, 'utf8').catch(() => undefined);
        if (mediaId) return media.find(businessId, mediaId);

        const stored = await store(member, uploadId, key);
        await writeFile(receipt, stored.id);
        await rm(join(folders.root, key), { force: true });
        return stored;
      });
    },
  };
}
