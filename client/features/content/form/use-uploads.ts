import { useEffect, useRef, useState } from 'react';
import { upload } from '#client/lib/upload.ts';
import type { MediaPurpose } from '#shared/media/rules.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { MEDIA_FIELDS, type Fields, type MediaField } from './draft.ts';

export const PURPOSES: Record<MediaField, MediaPurpose> = {
  backgroundImage: 'background',
  imageFile: 'background',
  videoFile: 'video',
  thumbnail: 'thumbnail',
};

export interface Progress {
  fileName: string;
  fraction: number;
}

interface Uploads {
  progress?: Progress;
  /** The fields with an address for every file, or nothing if the user cancelled. */
  uploadAll: (fields: Fields) => Promise<Fields | undefined>;
  cancel: () => void;
}

/** `change` gets each address as it arrives, so that a second try skips the files that are up. */
export function useUploads(change: (changes: Partial<Fields>) => void): Uploads {
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function uploadAll(fields: Fields): Promise<Fields | undefined> {
    running.current = new AbortController();
    const { signal } = running.current;
    const uploaded = { ...fields };
    try {
      for (const name of MEDIA_FIELDS) {
        const { file, url } = fields[name] ?? {};
        if (!file || url) continue;
        const onProgress = (fraction: number): void =>
          setProgress({ fileName: file.name, fraction });
        onProgress(0);
        const media = await upload(file, PURPOSES[name], { signal, onProgress });
        if (!media.url) throw new Refusal('unsupported-media', media.message);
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
