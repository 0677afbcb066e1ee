import { createRetry, pauseAfter } from '#client/data/retry.ts';
import type { MediaSource } from '#client/stage/media-sources.ts';
import type { MediaReference } from '#shared/content/descriptor.ts';
import { ignore } from '../guards.ts';
import type { Download } from './download.ts';
import type { Lanes } from './lanes.ts';
import type { FileStore } from './store.ts';

/** How long the loop waits for a new file. After that, its item is passed over until it is here. */
const PATIENCE_MS = 4000;
const STORE_TIMEOUT_MS = 2000;
const SLOWEST_WRITE_BYTES_PER_MS = 1000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** Anyone with a file's address can take its turns, so a screen does not wait for ever. */
const LONGEST_QUEUE_MS = 60 * 60_000;

export interface WantedFile extends MediaReference {
  /** Its place among its item's files. */
  rank?: number;
}

export interface OfflineFileDependencies {
  store: FileStore;
  download: (url: string, canWait: boolean) => Download;
  reads: Lanes;
  downloads: Lanes;
  onChange: (source: MediaSource) => void;
}

export interface OfflineFile {
  getSource: () => MediaSource;
  /** Fetches the file now, unless a readable copy is stored or on its way. */
  refresh: () => void;
  /** For a file that would not play. */
  recover: () => void;
  release: () => void;
}

/** Gets one file into the store and keeps it playable: from there, or failing that by streaming. */
export function createOfflineFile(
  { url, kind, rank = 0 }: WantedFile,
  dependencies: OfflineFileDependencies,
): OfflineFile {
  const { store, download, reads, downloads, onChange } = dependencies;
  let source: MediaSource = { status: 'loading' };
  let stored: Blob | undefined;
  let transfer: Download | undefined;
  let isBusy = false;
  let isReleased = false;
  let wasDownloaded = false;
  let mayWaitMs = pauseAfter(0, LONGEST_QUEUE_MS, LONGEST_QUEUE_MS);
  let turnTimer: ReturnType<typeof setTimeout> | undefined;
  const retry = createRetry(refresh, FIRST_RETRY_MS, LONGEST_RETRY_MS);
  const patience = setTimeout(() => setSource({ status: 'missing' }), PATIENCE_MS);

  function setSource(next: MediaSource): void {
    clearTimeout(patience);
    if (source.status === 'stored') URL.revokeObjectURL(source.url);
    source = next;
    if (!isReleased) onChange(next);
  }

  function stream(): void {
    setSource({ status: 'streamed', url });
  }

  function playFrom(copy: Blob): void {
    setSource({ status: 'stored', url: URL.createObjectURL(copy) });
  }

  // Some televisions play no video from a blob, and none streams offline, so each is tried in turn.
  function swapSource(copy: Blob): void {
    if (kind !== 'video' || isReleased) return;
    if (source.status === 'stored') stream();
    else playFrom(copy);
  }

  async function adoptStoredCopy(): Promise<boolean> {
    const copy = await store.readFile(url);
    if (!copy || !(await isReadable(copy)) || isReleased) return false;
    stored = copy;
    playFrom(copy);
    return true;
  }

  async function readInTurn(): Promise<boolean> {
    return !isReleased && streamIfSlow(STORE_TIMEOUT_MS, adoptStoredCopy());
  }

  async function downloadInTurn(): Promise<Blob | number | undefined> {
    if (isReleased) return undefined;
    transfer = download(url, mayWaitMs > 0);
    const file = await transfer.file.catch(ignore);
    transfer = undefined;
    return file;
  }

  function retryLater(waitMs?: number): void {
    if (source.status !== 'streamed') setSource({ status: 'missing' });
    if (!waitMs) return retry.later();
    mayWaitMs -= waitMs;
    turnTimer = setTimeout(() => refresh(), waitMs);
  }

  /** The work is not given up, since a store that is only slow still has its uses. */
  function streamIfSlow(limitMs: number, work: Promise<boolean>): Promise<boolean> {
    const timer = setTimeout(stream, limitMs);
    return work.finally(() => clearTimeout(timer));
  }

  /** Rejects when the store cannot take the file. */
  async function obtain(ifKept?: (copy: Blob) => void): Promise<void> {
    if (stored && (await isReadable(stored))) return ifKept?.(stored);
    stored = undefined;
    const isStored = await reads(rank, readInTurn, STORE_TIMEOUT_MS).catch(ignore);
    if (isStored || isReleased) return;
    // The store could not be read. Asking it again costs no download.
    if (isStored === undefined) {
      if (source.status !== 'streamed') stream();
      return retryLater();
    }

    // The store was only slow. To go on streaming would fetch a video twice, and out of turn.
    if (kind === 'video' && source.status === 'streamed' && !wasDownloaded)
      setSource({ status: 'missing' });
    const file = await downloads(rank, downloadInTurn);
    if (isReleased) return;
    if (typeof file !== 'object') return retryLater(file);
    wasDownloaded = true;
    // The copy is read back because that one is on disk, and the download is in memory.
    const saving = store.writeFile(url, file).then(adoptStoredCopy);
    const limitMs = STORE_TIMEOUT_MS + file.size / SLOWEST_WRITE_BYTES_PER_MS;
    if (!(await streamIfSlow(limitMs, saving))) stream();
  }

  function refresh(ifKept?: (copy: Blob) => void): void {
    if (isBusy) return;
    isBusy = true;
    retry.cancel();
    clearTimeout(turnTimer);
    void obtain(ifKept)
      .catch(stream)
      .then(() => (isBusy = false));
  }

  function recover(): void {
    if (stored) refresh(swapSource);
  }

  function release(): void {
    isReleased = true;
    retry.cancel();
    clearTimeout(turnTimer);
    transfer?.cancel();
    setSource({ status: 'missing' });
  }

  refresh();
  return { getSource: () => source, refresh, recover, release };
}

// A browser short of space may delete the data behind a blob that it has handed out.
async function isReadable(file: Blob): Promise<boolean> {
  const lastByte = await new Response(file.slice(-1)).arrayBuffer().catch(ignore);
  return lastByte?.byteLength === 1;
}
