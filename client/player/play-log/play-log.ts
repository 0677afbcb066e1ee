import { within } from '#client/data/retry.ts';
import type { Reply } from '#shared/protocol/events.ts';
import type { PlayBatch, PlayReceipt } from '#shared/reports/plays/batch.ts';
import { MIN_UPLOAD_MS, type UploadPace } from '#shared/reports/plays/limits.ts';
import { ignore } from '../guards.ts';
import { createBatchQueue, type BatchQueue } from './queue.ts';
import { createRecorder, LONGEST_PAUSE_MS, type Recorder } from './recorder.ts';

const SAVE_MS = 5000;
export const ANSWER_MS = 30_000;
/** A backlog goes up this many times faster than the server's quickest pace. */
const CATCH_UP = 15;

export interface PlayLogOptions {
  screenId: string;
  /** The best estimate of the server's clock. */
  now: () => number;
  /** Emits `log-plays`. While offline it should reject, so that the socket buffers nothing. */
  send: (batch: PlayBatch) => Promise<Reply<PlayReceipt>>;
}

export interface PlayLog {
  /** Ends the zone's play before. With an item, which has just appeared, it begins another. */
  show: Recorder['show'];
  /** The clock has just been corrected by this much. */
  shift: (byMs: number) => void;
  /** Uploads at once, ahead of a reload. Never rejects. */
  flush: () => Promise<unknown>;
  /** Stores the last seconds, and does nothing more. Gives what has not been uploaded. */
  stop: () => BatchQueue;
}

/** Logs what a paired screen shows and how long it runs, from now until it is stopped. */
export function createPlayLog({ screenId, now, send }: PlayLogOptions): PlayLog {
  const queue = createBatchQueue(screenId);
  const recorder = createRecorder(now, queue);
  const shownTitles = new Map<string, string>();
  let pace: UploadPace = { nextUploadMs: 0, soonestUploadMs: MIN_UPLOAD_MS };
  let sealedAt = 0;
  let hasNewItem = false;
  let isStopped = false;

  /** Whether the oldest batch has left the queue. */
  async function uploadOldest(): Promise<boolean> {
    // Not behind a backlog, so that batches fill up while the screen is offline.
    if (!queue.oldest()) {
      recorder.seal();
      sealedAt = now();
      hasNewItem = false;
    }
    const batch = JSON.parse(queue.oldest() ?? '') as PlayBatch;
    const reply = await within(ANSWER_MS, send(batch));
    if ('result' in reply) pace = { ...pace, ...reply.result };
    else if (reply.error.code !== 'invalid-input') return false;
    queue.remove(batch.id);
    return true;
  }

  async function upload(): Promise<void> {
    // An owner looks for an item that has just gone on air, and what is not stored could be lost.
    const isUrgent = hasNewItem || queue.oldest() || !queue.isStoring();
    let waitMs = isUrgent ? 0 : pace.nextUploadMs - Math.abs(now() - sealedAt);
    if (waitMs <= 0) {
      const isBehind = (await uploadOldest().catch(ignore)) && queue.oldest();
      waitMs = pace.soonestUploadMs / (isBehind ? CATCH_UP : 1);
    }
    if (isStopped) return;
    uploading = setTimeout(() => void upload(), Math.min(waitMs, pace.soonestUploadMs));
  }

  void queue.restore();
  // A tab that has not saved for this long will never add to that batch again.
  const restoring = setTimeout(() => void queue.restore(), LONGEST_PAUSE_MS + SAVE_MS);
  const saving = setInterval(recorder.save, SAVE_MS);
  let uploading = setTimeout(() => void upload(), SAVE_MS);

  const show: PlayLog['show'] = (item, zoneId, zone) => {
    if (isStopped) return;
    // An owner who has retitled an item looks for it by its new title.
    if (item && shownTitles.get(item.id) !== item.title) {
      shownTitles.set(item.id, item.title);
      hasNewItem = true;
    }
    recorder.show(item, zoneId, zone);
  };

  function stop(): BatchQueue {
    if (!isStopped) recorder.seal();
    isStopped = true;
    clearTimeout(restoring);
    clearInterval(saving);
    clearTimeout(uploading);
    return queue;
  }

  return { show, shift: recorder.shift, flush: () => uploadOldest().catch(ignore), stop };
}
