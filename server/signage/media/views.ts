import type { Media, MediaFacts } from '#shared/media/media.ts';
import type { FileRole, MediaRecord } from './model.ts';

const URL_PREFIX = '/media/';

export function mediaIdAt(url: string): string {
  return url.startsWith(URL_PREFIX) ? url.slice(URL_PREFIX.length) : '';
}

export function factsOf(record: MediaRecord): MediaFacts {
  const { _id, status, message, durationMs, needsLightBackdrop, files } = record;
  const has = (wanted: FileRole): boolean => files.some(({ role }) => role === wanted);
  return {
    status,
    ...(message && { message }),
    ...(durationMs && { durationMs }),
    ...(needsLightBackdrop && { needsLightBackdrop }),
    ...(has('poster') && { posterUrl: `${URL_PREFIX}${_id}/poster` }),
    ...(has('thumbnail') && { thumbnailUrl: `${URL_PREFIX}${_id}/thumbnail` }),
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
