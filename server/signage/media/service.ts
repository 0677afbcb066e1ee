import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { QueryFilter } from 'mongoose';
import type { ByteRange, WriteBytes } from '#server/platform/db/blobs.ts';
import { isDuplicateKey, type Database } from '#server/platform/db/database.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import type { FfmpegSupply } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { digest, idFor, newId } from '#server/platform/runtime/random.ts';
import type { DownloadPart } from '#server/platform/services/download.ts';
import type { MediaReference } from '#shared/content/descriptor.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isLimited, type Member } from '#shared/identity/permissions.ts';
import { whyFailed } from '#shared/media/failure.ts';
import type { Media, MediaFacts, MediaKind } from '#shared/media/media.ts';
import type { MediaPurpose } from '#shared/media/rules.ts';
import { startConverter, type ConverterDependencies } from './converter.ts';
import { documentConversion } from './documents/document-conversion.ts';
import type { LibreOfficeSupply } from './documents/libreoffice.ts';
import { mediaDownload } from './download.ts';
import { createIntake, type Origin } from './intake.ts';
import { createJobs } from './jobs.ts';
import { createLibrary, type Library } from './library.ts';
import { factsOf, mediaIdAt, mediaModel, toMedia, type MediaRecord } from './model.ts';
import { createPreparer } from './prepare.ts';
import type { SharedReads } from './serving/shared-reads.ts';
import { createTurns, type Turn } from './serving/turns.ts';
import { createStorage, type Storage, type StorageDependencies } from './storage.ts';
import { videoConversion } from './videos/video-conversion.ts';

const MAX_NAME_LENGTH = 255;

export interface Upload {
  /** In a folder that the caller made for it and will remove. */
  path: string;
  fileName: string;
  purpose?: MediaPurpose;
  /** The same file with the same key is stored once. */
  key?: string;
  /** If the library has this file under this name, that is given in place of a second copy. */
  reuse?: boolean;
  by?: Member;
}

export interface ServableFile {
  bytes: number;
  contentType: string;
  send: (range: ByteRange, write: WriteBytes) => Promise<void>;
  /** For a reader that can wait. */
  takeTurn: (network: string) => Turn;
}

export interface MediaLibrary extends Library {
  add: (businessId: string, upload: Upload) => Promise<Media>;
  find: (businessId: string, mediaId: string) => Promise<Media>;
  /**
   * Refuses unless each address is a usable upload of this business, of the right kind. Call it in
   * the change's transaction, which then cannot commit together with a removal of the file.
   */
  attach: (businessId: string, references: readonly MediaReference[]) => Promise<MediaFacts[]>;
  /** Tells open libraries that the files are used in one place fewer. */
  detach: (businessId: string, urls: readonly string[]) => Promise<void>;
  factsAt: (businessId: string, url: string) => Promise<MediaFacts | undefined>;
  listUnfinished: (businessId: string, addedBy?: string) => Promise<Media[]>;
  /** Those queued or under way, of every business. */
  countConversions: () => Promise<number>;
  /** For anyone who has the id: displays are not signed in, and ids cannot be guessed. */
  open: (mediaId: string, role: string) => Promise<ServableFile>;
  storageUse: Storage['use'];
  requireRoomFor: Storage['requireRoomFor'];
  sweep: Storage['sweep'];
  download: DownloadPart;
  eraseAll: (businessId: string) => Promise<void>;
  /** Returns the function that stops it. */
  startConverting: () => () => Promise<void>;
}

/** What its parts need, less the parts that it makes itself. */
type Dependencies = Omit<
  StorageDependencies & ConverterDependencies,
  'model' | 'storage' | 'jobs'
> & { ffmpeg: FfmpegSupply; libreOffice: LibreOfficeSupply; reads: SharedReads };

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(path) as AsyncIterable<Buffer>) hash.update(piece);
  return hash.digest('hex');
}

function visibleAt(businessId: string, urls: readonly string[]): QueryFilter<MediaRecord> {
  return { _id: { $in: urls.map(mediaIdAt) }, businessId, isHidden: false };
}

function usableAs(wanted: MediaKind, record?: MediaRecord): MediaRecord {
  if (!record) throw new Refusal('media-not-found');
  if (record.kind !== wanted) {
    throw new Refusal(
      'invalid-input',
      msg('That upload is of type {found}, not {wanted}.', { found: record.kind, wanted }),
    );
  }
  if (record.status === 'failed') throw new Refusal('invalid-input', whyFailed(record));
  return record;
}

export function createMediaLibrary(database: Database, dependencies: Dependencies): MediaLibrary {
  const { blobs, ffmpeg, libreOffice, reads } = dependencies;
  const model = mediaModel(database.connection);
  const storage = createStorage({ ...dependencies, model });
  const jobs = createJobs(model);
  const prepare = createPreparer(ffmpeg, libreOffice);
  const store = createIntake(model, blobs, storage, jobs);
  const turns = createTurns();
  const afterOtherCopies = createKeyedQueue();

  const findVisible = (businessId: string, _id: string): Promise<MediaRecord | null> =>
    model.findOne({ _id, businessId, isHidden: false }).lean();

  async function addOnce(origin: Origin, { path, purpose, reuse }: Upload): Promise<MediaRecord> {
    const { _id, businessId, fingerprint } = origin;
    const copies = reuse ? [{ fingerprint, status: { $ne: 'failed' } } as const] : [];
    const earlier = await model
      .findOne({ businessId, isHidden: false, $or: [{ _id }, ...copies] })
      .lean();
    if (earlier) return earlier;

    const prepared = await prepare(businessId, path, purpose);
    return store(origin, prepared).catch((error: unknown) => {
      // A crash may have left that copy half written, which the sweep clears.
      if (!isDuplicateKey(error)) throw error;
      return store({ ...origin, _id: newId() }, prepared);
    });
  }

  const touch = (filter: QueryFilter<MediaRecord>): Promise<unknown> =>
    model.updateMany(filter, { usedAt: new Date() });

  return {
    ...createLibrary(model, storage, dependencies.findUses),
    storageUse: storage.use,
    requireRoomFor: storage.requireRoomFor,
    sweep: storage.sweep,
    download: mediaDownload(model, blobs),
    countConversions: () => model.countDocuments({ status: 'processing', isHidden: false }),

    startConverting() {
      const stops = [videoConversion(ffmpeg), documentConversion(libreOffice)].map((conversion) =>
        startConverter({ ...dependencies, storage, jobs }, conversion),
      );
      return async () => {
        await Promise.all(stops.map((stop) => stop()));
      };
    },

    async add(businessId, upload) {
      const { purpose, by, key = newId() } = upload;
      const fileName = Array.from(upload.fileName).slice(0, MAX_NAME_LENGTH).join('');
      const content = [purpose, await hashOf(upload.path)].join();
      // The content counts too: an address must not be guessed from a simple key, or change its file.
      const _id = idFor(businessId, [key, content].join());
      const addedBy = by && isLimited(by) ? by.userId : undefined;
      // Nobody is handed a copy that they cannot see, or that another site could remove.
      const fingerprint = digest(content + fileName + (addedBy ?? ''));
      const origin = { _id, businessId, fileName, addedBy, fingerprint };
      return toMedia(await afterOtherCopies(businessId + content, () => addOnce(origin, upload)));
    },

    async find(businessId, mediaId) {
      const record = await findVisible(businessId, mediaId);
      if (!record) throw new Refusal('not-found');
      return toMedia(record);
    },

    async attach(businessId, references) {
      if (references.length === 0) return [];
      const filter = visibleAt(
        businessId,
        references.map(({ url }) => url),
      );
      await touch(filter);
      const found = await model.find(filter, null, { batchSize: references.length + 1 }).lean();
      const records = new Map(found.map((record) => [record._id, record]));
      return references.map(({ url, kind }) =>
        factsOf(usableAs(kind, records.get(mediaIdAt(url)))),
      );
    },

    async detach(businessId, urls) {
      if (urls.length > 0) await touch(visibleAt(businessId, urls));
    },

    async factsAt(businessId, url) {
      const record = await findVisible(businessId, mediaIdAt(url));
      return record ? factsOf(record) : undefined;
    },

    async listUnfinished(businessId, addedBy) {
      const filter = { businessId, ...(addedBy && { addedBy }), isHidden: false };
      const found = await model.find({ ...filter, status: 'processing' }).lean();
      return found.map(toMedia);
    },

    async open(mediaId, role) {
      const record = await model.findOne({ _id: mediaId, isHidden: false }).lean();
      const file = record?.files.find((stored) => stored.role === role);
      // Until it is ready, the main file is the upload as it came, with all of its metadata.
      if (!record || !file || (role === 'main' && record.status !== 'ready'))
        throw new Refusal('not-found');
      const { bytes, contentType, blobId } = file;
      const served = { businessId: record.businessId, mediaId, blobId, bytes };
      return {
        bytes,
        contentType,
        send: (range, write) => reads.send(served, range, write),
        takeTurn: (network) => turns.take(served, network),
      };
    },

    async eraseAll(businessId) {
      for (const record of await model.find({ businessId }).lean()) await storage.erase(record);
    },
  };
}
