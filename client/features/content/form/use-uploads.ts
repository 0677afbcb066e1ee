import { useEffect, useRef, useState } from 'react';
import { isUnanswered } from '#client/data/http.ts';
import { upload } from '#client/data/upload.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { whyFailed } from '#shared/media/failure.ts';
import type { Media } from '#shared/media/media.ts';
import type { MediaPurpose } from '#shared/media/rules.ts';
import type { FeedStore } from '../feed-store.ts';
import { chosenFilesOf, type Fields } from './draft.ts';

export interface Progress {
  fileName: string;
  /** Absent while the file waits for the connection. */
  fraction?: number;
}

interface Uploads {
  progress?: Progress;
  /** The fields with an address for every file, or nothing if the user cancelled. */
  uploadAll: (fields: Fields) => Promise<Fields | undefined>;
  cancel: () => void;
}

/** `change` gets each address as it arrives, so that a second try skips the files that are up. */
export function useUploads(store: FeedStore, change: (changes: Partial<Fields>) => void): Uploads {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  // The page promises to send what is saved once the server is back, so the file waits for that.
  async function uploadOne(file: File, purpose: MediaPurpose, signal: AbortSignal): Promise<Media> {
    const onProgress = (fraction?: number): void => setProgress({ fileName: file.name, fraction });
    onProgress(0);
    try {
      return await upload(file, purpose, { signal, onProgress });
    } catch (error) {
      if (!isUnanswered(error) || store.getState().connection !== 'offline') throw error;
      onProgress();
      await endOfOutage(store, signal);
      return uploadOne(file, purpose, signal);
    }
  }

  async function uploadAll(fields: Fields): Promise<Fields | undefined> {
    running.current = new AbortController();
    const { signal } = running.current;
    const uploaded = { ...fields };
    try {
      for (const { name, purpose, file, url } of chosenFilesOf(fields)) {
        if (!file || url) continue;
        const media = await uploadOne(file, purpose, signal);
        if (!media.url) throw new Refusal('unsupported-media', whyFailed(media));
        uploaded[name] = { file, url: media.url };
        change({ [name]: uploaded[name] });
      }
      return uploaded;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      setProgress(undefined);
    }
  }

  return { progress, uploadAll, cancel: () => running.current?.abort() };
}

/** Also resolves on an abort, which the next try then reports. */
function endOfOutage(store: FeedStore, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = store.subscribe(({ connection }) => connection !== 'offline' && end());
    signal.addEventListener('abort', end);

    function end(): void {
      unsubscribe();
      resolve();
    }
  });
}
