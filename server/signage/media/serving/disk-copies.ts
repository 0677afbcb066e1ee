import { open, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { CHUNK_BYTES } from '#server/platform/db/blobs.ts';
import type { Disk } from '#server/platform/runtime/disk.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { Scratch } from '#server/platform/runtime/scratch.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { DISK_COPIES_BYTES, ROOM_LEFT_MB } from '../limits.ts';
import type { ServedFile } from './served-file.ts';

/** A copy that has not been read for this long gives way to any other. */
const IN_USE_MS = 60_000;
const REST_AFTER_FAILURE_MS = 60_000;

/** None of these rejects: whatever is wrong with a copy, the database still has the file. */
export interface DiskCopies {
  /** Begins an empty copy, unless there is one already or no room for it. */
  begin: (file: ServedFile, now?: number) => void;
  has: (blobId: string, n: number) => boolean;
  /** Gives the part of `buffer` that now holds the chunk. */
  read: (blobId: string, n: number, buffer: Buffer) => Promise<Buffer | undefined>;
  /** False if the chunk was not kept. */
  write: (blobId: string, n: number, chunk: Buffer) => Promise<boolean>;
  drop: (blobId: string) => void;
  /** Drops every copy if the disk is running short. */
  freeDisk: () => void;
}

export interface DiskCopiesDependencies {
  disk: Pick<Disk, 'spareMb'>;
  scratch: Scratch;
  log: Log;
}

interface Copy {
  file: ServedFile;
  handle: Promise<FileHandle>;
  /** Of the chunks that it holds so far, by number. */
  lengths: Map<number, number>;
  usedAt: number;
}

const bytesOf = (copies: Copy[]): number => copies.reduce((sum, { file }) => sum + file.bytes, 0);

/** Local copies of the files that crowds are reading, filled chunk by chunk in any order. */
export function createDiskCopies({ disk, scratch, log }: DiskCopiesDependencies): DiskCopies {
  const copies = new Map<string, Copy>();
  let restsUntil = 0;

  // Its folder is removed at once. A file with no name goes with the process, however that ends.
  async function openNameless(): Promise<FileHandle> {
    let handle: FileHandle | undefined;
    try {
      return await scratch.withFolder(
        async (folder) => (handle = await open(join(folder, 'copy'), 'wx+', 0o600)),
      );
    } catch (error) {
      await handle?.close();
      throw error;
    }
  }

  function drop(blobId: string): void {
    const copy = copies.get(blobId);
    copies.delete(blobId);
    // Closing waits for the reads and writes under way.
    copy?.handle.then((handle) => handle.close()).catch(() => undefined);
  }

  function fail(copy: Copy, error: unknown): undefined {
    if (copies.get(copy.file.blobId) !== copy) return;
    log.warn({ err: error }, 'could not keep a copy of a file on disk');
    restsUntil = performance.now() + REST_AFTER_FAILURE_MS;
    drop(copy.file.blobId);
  }

  function freeDisk(): void {
    if (copies.size > 0 && disk.spareMb() < ROOM_LEFT_MB) [...copies.keys()].forEach(drop);
  }

  /** One that is in use gives way only if its business holds more than the newcomer's would. */
  function nextToGo(kept: Copy[], file: ServedFile, now: number): Copy | undefined {
    const heldBy = (businessId: string): number =>
      bytesOf(kept.filter((copy) => copy.file.businessId === businessId));
    const wanted = heldBy(file.businessId) + file.bytes;
    return kept
      .toSorted((one, other) => one.usedAt - other.usedAt)
      .find((copy) => now - copy.usedAt > IN_USE_MS || heldBy(copy.file.businessId) > wanted);
  }

  /** Drops nothing unless that makes enough room. */
  function makeRoomFor(file: ServedFile, now: number): boolean {
    const all = [...copies.values()];
    const written = all.reduce((sum, { lengths }) => sum + lengths.size * CHUNK_BYTES, 0);
    const room = Math.min(DISK_COPIES_BYTES, written + (disk.spareMb() - ROOM_LEFT_MB) * MEGABYTE);
    let kept = all;
    while (bytesOf(kept) + file.bytes > room) {
      const going = nextToGo(kept, file, now);
      if (!going) return false;
      kept = kept.filter((copy) => copy !== going);
    }
    for (const copy of all) if (!kept.includes(copy)) drop(copy.file.blobId);
    return true;
  }

  return {
    drop,
    freeDisk,
    has: (blobId, n) => copies.get(blobId)?.lengths.has(n) ?? false,

    begin(file, now = performance.now()) {
      if (copies.has(file.blobId) || now < restsUntil || !makeRoomFor(file, now)) return;
      const copy: Copy = { file, handle: openNameless(), lengths: new Map(), usedAt: now };
      copies.set(file.blobId, copy);
      copy.handle.catch((error: unknown) => fail(copy, error));
    },

    async read(blobId, n, buffer) {
      const copy = copies.get(blobId);
      const length = copy?.lengths.get(n);
      if (!copy || !length) return undefined;
      copy.usedAt = performance.now();
      try {
        const { bytesRead } = await (await copy.handle).read(buffer, 0, length, n * CHUNK_BYTES);
        if (bytesRead < length) throw new Error('The disk gave part of a chunk.');
        return buffer.subarray(0, length);
      } catch (error) {
        return fail(copy, error);
      }
    },

    async write(blobId, n, chunk) {
      const copy = copies.get(blobId);
      if (!copy) return false;
      copy.usedAt = performance.now();
      try {
        freeDisk();
        const handle = await copy.handle;
        const { bytesWritten } = await handle.write(chunk, 0, chunk.length, n * CHUNK_BYTES);
        if (bytesWritten < chunk.length) throw new Error('The disk took part of a chunk.');
        copy.lengths.set(n, chunk.length);
      } catch (error) {
        fail(copy, error);
      }
      return copies.get(blobId) === copy;
    },
  };
}
