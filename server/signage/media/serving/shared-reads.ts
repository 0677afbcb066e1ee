import { setImmediate as nextPass } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { CHUNK_BYTES, sendChunks } from '#server/platform/db/blobs.ts';
import type { Blobs, ByteRange, WriteBytes } from '#server/platform/db/blobs.ts';
import { createKeyedQueue, type KeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { FEW_READERS, LARGE_FILE_BYTES, SHARED_MEMORY_BYTES, UNREAD_KEPT_MS } from '../limits.ts';
import { createDiskCopies, type DiskCopiesDependencies } from './disk-copies.ts';
import type { ServedFile } from './served-file.ts';

// Half of the reads that blobs allow at once.
const READS_PER_BUSINESS = 4;
// Another's request needs several passes of the event loop, so a crowd must not make them long.
const WRITES_PER_PASS = 4;

const businessLines = (atOnce: number): KeyedQueue => createKeyedQueue({ atOnce });

export interface SharedReads {
  /** The caller has just checked that the file may be served. `write` must not change the bytes. */
  send: (file: ServedFile, range: ByteRange, write: WriteBytes) => Promise<void>;
  /** Drops what is held of one upload, or of all. Its readers go on only if the database has it. */
  forget: (mediaId?: string) => void;
  /** Drops what nobody reads any more, and what the disk has no room for. */
  sweep: (now?: number) => void;
}

interface Reading {
  file: ServedFile;
  readers: number;
  sentBytes: number;
  usedAt: number;
  /** By number, the chunks that are on their way. */
  loading: Map<number, Promise<Buffer>>;
}

const keyOf = ({ blobId }: ServedFile, n: number): string => `${blobId} ${n}`;

const hasCrowd = ({ file, readers, sentBytes }: Reading): boolean =>
  file.bytes >= LARGE_FILE_BYTES && Math.max(readers, sentBytes / file.bytes + 1) > FEW_READERS;

/**
 * Lets all who read a file share one read of the database. Chunks are kept in memory, and move to
 * the disk once their file has a crowd, which so leaves the memory to everyone else.
 */
export function createSharedReads(
  dependencies: DiskCopiesDependencies & { blobs: Blobs },
): SharedReads {
  const { blobs } = dependencies;
  const readings = new Map<string, Reading>();
  const copies = createDiskCopies(dependencies);
  const memory = new LRUCache<string, Buffer>({
    maxSize: SHARED_MEMORY_BYTES,
    // A chunk is a view of the database's reply, and keeps all of that alive.
    sizeCalculation: (chunk) => chunk.buffer.byteLength,
  });
  const inReadingLine = businessLines(READS_PER_BUSINESS);
  const inWritingLine = businessLines(WRITES_PER_PASS);

  async function load(reading: Reading, n: number): Promise<Buffer> {
    const { file } = reading;
    const chunk =
      memory.get(keyOf(file, n)) ??
      (await inReadingLine(file.businessId, () => blobs.readChunk(file.blobId, n)));
    if (await copies.write(file.blobId, n, chunk)) memory.delete(keyOf(file, n));
    // The file may have been deleted meanwhile.
    else if (readings.get(file.blobId) === reading) memory.set(keyOf(file, n), chunk);
    return chunk;
  }

  function loadOnce(reading: Reading, n: number): Promise<Buffer> {
    const { loading } = reading;
    const chunk = loading.get(n) ?? load(reading, n).finally(() => loading.delete(n));
    loading.set(n, chunk);
    return chunk;
  }

  function readingOf(file: ServedFile): Reading {
    const fresh: Reading = { file, readers: 0, sentBytes: 0, usedAt: 0, loading: new Map() };
    const reading = readings.get(file.blobId) ?? fresh;
    readings.set(file.blobId, reading);
    return reading;
  }

  function drop({ file }: Reading): void {
    readings.delete(file.blobId);
    copies.drop(file.blobId);
    for (let n = 0; n * CHUNK_BYTES < file.bytes; n += 1) memory.delete(keyOf(file, n));
  }

  return {
    async send(file, range, write) {
      const reading = readingOf(file);
      let buffer: Buffer | undefined;

      async function chunkAt(n: number): Promise<Buffer> {
        if (!copies.has(file.blobId, n)) return loadOnce(reading, n);
        // A new buffer for each chunk would outlive quick collections, and double the cost.
        buffer ??= Buffer.alloc(CHUNK_BYTES);
        return (await copies.read(file.blobId, n, buffer)) ?? loadOnce(reading, n);
      }

      reading.readers += 1;
      try {
        if (hasCrowd(reading)) copies.begin(file);
        await sendChunks(range, chunkAt, async (bytes) => {
          await inWritingLine(file.businessId, nextPass);
          reading.sentBytes += bytes.length;
          return write(bytes);
        });
      } finally {
        reading.readers -= 1;
        reading.usedAt = performance.now();
      }
    },

    forget(mediaId) {
      for (const reading of readings.values())
        if (mediaId === undefined || reading.file.mediaId === mediaId) drop(reading);
    },

    sweep(now = performance.now()) {
      for (const reading of readings.values())
        if (reading.readers === 0 && now - reading.usedAt > UNREAD_KEPT_MS) drop(reading);
      copies.freeDisk();
    },
  };
}
