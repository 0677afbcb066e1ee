import { useEffect } from 'react';
import { useLoaded, type LazyCode } from '#client/data/lazy-code.ts';
import { createRetry } from '#client/data/retry.ts';
import { listedFilesIn } from '#shared/protocol/listed-files.ts';
import { keepForOfflineStart } from './shell/offline-start.ts';

const RETRY_MS = 10_000;

/**
 * Code that only some screens need: `<name>/part.tsx` in this folder, which the page lists under
 * that name. Once it is wanted, it is fetched until it comes, and kept for an offline start.
 */
export function usePart<Code>(part: LazyCode<Code>, isWanted: boolean): Code | undefined {
  useEffect(() => {
    if (!isWanted) return undefined;
    const retry = createRetry(fetchPart, RETRY_MS);
    function fetchPart(): void {
      const files = listedFilesIn(document.head.innerHTML, [part.name]);
      part
        .load()
        .then(() => keepForOfflineStart(files))
        .catch(retry.later);
    }
    fetchPart();
    return retry.cancel;
  }, [part, isWanted]);

  return useLoaded(part);
}
