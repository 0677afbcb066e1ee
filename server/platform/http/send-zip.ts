import { once } from 'node:events';
import { PassThrough, type Writable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Translate } from '#shared/core/message.ts';
import type { WriteBytes } from '../db/blobs.ts';
import { giveWay } from '../runtime/time-slices.ts';
import type { ArchiveFile } from '../services/download.ts';
import { csvText } from './csv-text.ts';

const PIECE_BYTES = 256 * 1024;

/** The archive's checksum of ten megabytes would take over 100 ms in one go. */
async function writeInPieces(bytes: Buffer, write: WriteBytes): Promise<void> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    await giveWay();
    await write(bytes.subarray(start, start + PIECE_BYTES));
  }
}

async function addFile(
  zip: ZipFile,
  file: ArchiveFile,
  t: Translate,
  signal: AbortSignal,
): Promise<void> {
  const entry = new PassThrough();
  // Pictures and videos are compressed already.
  zip.addReadStream(entry, file.path, { compress: !('send' in file) });

  async function write(piece: string | Buffer): Promise<void> {
    signal.throwIfAborted();
    // A copy, since a blob's memory is used again.
    if (!entry.write(Buffer.from(piece))) await once(entry, 'drain', { signal });
  }

  if ('send' in file) await file.send(write);
  else if ('text' in file) await writeInPieces(Buffer.from(file.text), write);
  else for await (const text of csvText(file.table, t)) await write(text);
  await finished(entry.end(), { signal });
}

/**
 * Reads the files no faster than the other end takes them, and stops when it hangs up. A failure
 * breaks the connection before the archive's index is written, so that what arrived does not open.
 */
export async function sendZip(
  response: Writable,
  files: AsyncIterable<ArchiveFile>,
  t: Translate,
): Promise<void> {
  const zip = new ZipFile();
  const hangUp = new AbortController();
  const sent = pipeline(zip.outputStream, response).catch(() => hangUp.abort());
  try {
    for await (const file of files) {
      await giveWay();
      await addFile(zip, file, t, hangUp.signal);
    }
    zip.end();
    await sent;
  } catch (error) {
    if (hangUp.signal.aborted) return;
    response.destroy();
    throw error;
  }
}
