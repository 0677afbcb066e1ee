import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Blobs } from '#server/platform/db/blobs.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import type { Ffmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import type { Scratch } from '#server/platform/runtime/scratch.ts';
import type { Lease } from './jobs.ts';
import type { StoredFile } from './model.ts';
import { refuse } from './refusals.ts';
import type { Storage } from './storage.ts';
import { convertVideo } from './videos/convert.ts';

export interface ConversionDependencies {
  blobs: Blobs;
  disk: Disk;
  scratch: Scratch;
  storage: Storage;
}

interface Run {
  lease: Lease;
  programs: Ffmpeg;
  signal: AbortSignal;
  onProgress: (writtenMs: number) => void;
}

/** Replaces an upload by its converted form. Cut short at any point, it can be run again. */
export function runConversion(
  { blobs, disk, scratch, storage }: ConversionDependencies,
  { lease, programs, signal, onProgress }: Run,
): Promise<void> {
  const { businessId, files } = lease.record;
  const source = files.find(({ role }) => role === 'main');
  if (!source) throw refuse('unconvertible');

  return scratch.withFolder(async (folder) => {
    const [from, to] = [join(folder, 'source'), join(folder, 'converted')];
    const durationMs = await disk.withRoom(source.bytes, async () => {
      await blobs.copyToFile(source.blobId, from);
      return convertVideo(programs, { from, to, signal, onProgress });
    });

    // The result may be the larger of the two, so its size is reserved like an upload's.
    const { size: bytes } = await stat(to);
    if (!(await lease.write({ 'job.extraBytes': bytes - source.bytes }))) return;
    await storage.makeRoom(businessId);

    const blobId = blobs.newId();
    await disk.withRoom(bytes, () => blobs.saveFile(blobId, to));
    const main: StoredFile = { role: 'main', blobId, bytes, contentType: 'video/mp4' };
    const converted = files.map((file) => (file === source ? main : file));
    const isSaved = await lease.write({
      $set: { status: 'ready', durationMs, files: converted },
      $unset: { job: 1 },
    });
    await blobs.remove(isSaved ? source.blobId : blobId);
  });
}
