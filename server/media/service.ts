import type { Readable } from 'node:stream';
import type { MediaReference } from '#shared/feed/content-media.ts';
import type { Media } from '#shared/media/media.ts';
import type { MediaPurpose } from '#shared/media/rules.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Blobs, ByteRange } from '../platform/blobs.ts';
import type { Database } from '../platform/database.ts';
import { newId } from '../platform/random.ts';
import { mediaModel, type MediaRecord } from './model.ts';
import { prepareFile } from './prepare.ts';

const URL_PREFIX = '/media/';

export interface Upload {
  /** In a folder that the caller made for it and will remove. */
  path: string;
  fileName: string;
  purpose?: MediaPurpose;
}

export interface ServableFile {
  bytes: number;
  contentType: string;
  read: (range: ByteRange) => Readable;
}

export interface MediaLibrary {
  add: (businessId: string, upload: Upload) => Promise<Media>;
  find: (businessId: string, mediaId: string) => Promise<Media>;
  /** Refuses unless each address is one of this business's uploads, of the right kind. */
  requireOwn: (businessId: string, references: MediaReference[]) => Promise<void>;
  /** For anyone who has the id: displays are not signed in, and ids cannot be guessed. */
  open: (mediaId: string) => Promise<ServableFile>;
  eraseAll: (businessId: string) => Promise<void>;
}

function describe({ _id, kind, fileName }: MediaRecord): Media {
  return { id: _id, status: 'ready', kind, fileName, url: URL_PREFIX + _id };
}

export function createMediaLibrary(dependencies: {
  database: Database;
  blobs: Blobs;
}): MediaLibrary {
  const { database, blobs } = dependencies;
  const model = mediaModel(database.connection);

  return {
    async add(businessId, { path, fileName, purpose }) {
      const { kind, contentType, ...prepared } = await prepareFile(path, purpose);
      const { id: blobId, bytes } = await blobs.saveFile(prepared.path);
      const record = { _id: newId(), businessId, kind, fileName, blobId, bytes, contentType };
      return describe(await model.create(record));
    },

    async find(businessId, mediaId) {
      const record = await model.findOne({ _id: mediaId, businessId }).lean();
      if (!record) throw new Refusal('not-found');
      return describe(record);
    },

    async requireOwn(businessId, references) {
      for (const { url, kind } of references) {
        const record =
          url.startsWith(URL_PREFIX) &&
          (await model.findOne({ _id: url.slice(URL_PREFIX.length), businessId }).lean());
        if (!record) throw new Refusal('media-not-found');
        if (record.kind !== kind) {
          throw new Refusal('invalid-input', `That upload is of type ${record.kind}, not ${kind}.`);
        }
      }
    },

    async open(mediaId) {
      const record = await model.findById(mediaId).lean();
      if (!record) throw new Refusal('not-found');
      const { bytes, contentType, blobId } = record;
      return { bytes, contentType, read: (range) => blobs.read(blobId, range) };
    },

    async eraseAll(businessId) {
      for (const { _id, blobId } of await model.find({ businessId }).lean()) {
        // The record goes last, so that an erasure cut short can still find the file.
        await blobs.remove(blobId);
        await model.deleteOne({ _id });
      }
    },
  };
}
