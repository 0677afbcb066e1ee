import { useCallback } from 'react';
import { request } from '#client/data/http.ts';
import { useAnswer } from '#client/data/use-answer.ts';
import type { Media } from '#shared/media/media.ts';
import type { MediaChoice } from './draft.ts';

/** The name that a file has on this device, or had on the one that uploaded it. */
export function useFileName({ file, url }: MediaChoice = {}): string | undefined {
  const id = file ? undefined : url?.split('/').at(-1);
  const ask = useCallback(
    async () => (id ? request<Media>('GET', `/api/media/${id}`) : undefined),
    [id],
  );
  const { answer } = useAnswer(ask);
  return file?.name ?? (answer?.url === url ? answer?.fileName : undefined);
}
