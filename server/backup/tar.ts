import { createReadStream } from 'node:fs';
import { pipeline as connect, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { extract, pack, type Pack } from 'tar-stream';
import { MEGABYTE } from '#shared/media/rules.ts';
import { MAX_ENTRY_BYTES, type Entry } from './format.ts';

const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
const BUFFER_BYTES = MEGABYTE / 4;

// A failure anywhere in a pipeline destroys its last stream, and so reaches whoever reads that.
const leaveToReader = (): void => undefined;

/** The bytes of a gzipped tar file. Entries are drawn only as fast as the bytes are taken. */
export async function* packEntries(entries: AsyncIterable<Entry>): AsyncGenerator<Buffer> {
  const tar = pack();
  // Most of the bytes are media, which no greater effort would shrink.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: BUFFER_BYTES });
  const filled = fill(tar, entries).catch((error: Error) => tar.destroy(error));
  try {
    yield* connect(Readable.from(tar), gzip, leaveToReader);
  } finally {
    tar.destroy();
    await filled;
  }
}

async function fill(tar: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  for await (const { name, content } of entries) {
    await new Promise<void>((resolve, reject) => {
      tar.entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()));
    });
  }
  tar.finalize();
}

/** The entries of a tar file, gzipped or not: some browsers unzip what they download. */
export async function* unpackEntries(
  path: string,
  onRead: (bytes: number) => void,
): AsyncGenerator<Entry> {
  const isGzipped = GZIP_MARK.equals(await buffer(createReadStream(path, { end: 1 })));
  const file = createReadStream(path, { highWaterMark: BUFFER_BYTES });
  const unzip = isGzipped ? [createGunzip({ chunkSize: BUFFER_BYTES })] : [];
  const tar = extract();
  connect([file, ...unzip, tar as unknown as NodeJS.WritableStream], leaveToReader);

  let reported = 0;
  for await (const entry of tar) {
    const { name, size } = entry.header;
    if (size > MAX_ENTRY_BYTES) throw new Error(`${name} is too large`);
    yield { name, content: await buffer(entry) };
    onRead(file.bytesRead - reported);
    reported = file.bytesRead;
  }
}
