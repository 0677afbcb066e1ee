import { Schema, type Connection, type Model } from 'mongoose';
import type { Failure, Media, MediaFacts, MediaKind } from '#shared/media/media.ts';

export const MEDIA_COLLECTION = 'media';

/** A document's first page is its `main` file, and the others count from `page-2`. */
export type FileRole = 'main' | 'poster' | 'thumbnail' | 'subtitles' | `page-${number}`;

export interface StoredFile {
  role: FileRole;
  blobId: string;
  bytes: number;
  contentType: string;
}

export interface Job {
  /** The earliest goes first. */
  turn: Date;
  attempts: number;
  progress: number;
  /** What the result takes of the quota beyond its source, once that is known. */
  extraBytes?: number;
  leaseId?: string;
  leasedUntil: Date;
}

export interface MediaRecord {
  _id: string;
  businessId: string;
  kind: MediaKind;
  fileName: string;
  /** Of its name, purpose and content as it came, by which a second copy is known. */
  fingerprint?: string;
  /** The user who uploaded it, if they had limits. Any other upload is the whole business's. */
  addedBy?: string;
  status: MediaFacts['status'];
  /** While its files are being written or removed, a record exists only to account for them. */
  isHidden: boolean;
  files: StoredFile[];
  durationMs?: number;
  sound?: MediaFacts['sound'];
  needsLightBackdrop?: boolean;
  pagesMissingText?: number[];
  /** In English, as the sockets send it. */
  message?: string;
  failure?: Failure;
  /** While processing. Being part of the record, a job cannot outlive its file or lack it. */
  job?: Job;
  /** When it was last uploaded, attached, detached or removed. */
  usedAt: Date;
}

export type MediaModel = Model<MediaRecord>;

export function mediaModel(connection: Connection): MediaModel {
  const schema = new Schema<MediaRecord>(
    {
      _id: String,
      businessId: { type: String, required: true, index: true },
      kind: { type: String, required: true },
      fileName: { type: String, default: '' },
      fingerprint: String,
      addedBy: String,
      status: { type: String, required: true, index: true },
      isHidden: { type: Boolean, required: true },
      files: { type: Schema.Types.Mixed, required: true },
      durationMs: Number,
      sound: String,
      needsLightBackdrop: Boolean,
      pagesMissingText: { type: [Number], default: undefined },
      message: String,
      failure: Schema.Types.Mixed,
      job: Schema.Types.Mixed,
      usedAt: { type: Date, required: true },
    },
    { timestamps: { updatedAt: false }, versionKey: false },
  );
  return connection.model('Media', schema, MEDIA_COLLECTION);
}

const URL_PREFIX = '/media/';

export function mediaIdAt(url: string): string {
  return url.startsWith(URL_PREFIX) ? url.slice(URL_PREFIX.length) : '';
}

export const urlOf = (id: string, role: FileRole): string =>
  role === 'main' ? URL_PREFIX + id : `${URL_PREFIX}${id}/${role}`;

function pagesOf({ _id, files }: MediaRecord): string[] {
  const later = files.filter(({ role }) => role.startsWith('page-'));
  return [URL_PREFIX + _id, ...later.map(({ role }) => urlOf(_id, role))];
}

export function factsOf(record: MediaRecord): MediaFacts {
  const { _id, status, message, failure, durationMs, needsLightBackdrop, files } = record;
  const { kind, pagesMissingText } = record;
  const has = (wanted: FileRole): boolean => files.some(({ role }) => role === wanted);
  return {
    status,
    ...(message && { message }),
    ...(failure && { failure }),
    ...(durationMs && { durationMs }),
    ...(record.sound && status !== 'failed' && { sound: record.sound }),
    ...(needsLightBackdrop && { needsLightBackdrop }),
    ...(has('poster') && { posterUrl: `${URL_PREFIX}${_id}/poster` }),
    ...(has('subtitles') && { subtitlesUrl: `${URL_PREFIX}${_id}/subtitles` }),
    ...(has('thumbnail') && { thumbnailUrl: `${URL_PREFIX}${_id}/thumbnail` }),
    ...(kind === 'document' && status === 'ready' && { pages: pagesOf(record) }),
    ...(pagesMissingText && { pagesMissingText }),
  };
}

export function toMedia(record: MediaRecord): Media {
  const { _id, kind, fileName, job } = record;
  return {
    id: _id,
    kind,
    fileName,
    url: URL_PREFIX + _id,
    ...factsOf(record),
    ...(job && { progress: job.progress }),
  };
}
