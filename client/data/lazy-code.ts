import { useEffect, useSyncExternalStore } from 'react';
import { importListed } from './import-listed.ts';
import { createRetry } from './retry.ts';

/** Code that is a file of its own in the build, so that a screen loads only what it uses. */
export interface LazyCode<Code> {
  /** Under which a screen's page lists its files. */
  name: string;
  /** After a failure, the next call tries again. */
  load: () => Promise<Code>;
  get: () => Code | undefined;
}

const RETRY_MS = 10_000;

const listeners = new Set<() => void>();

export function lazyCode<Code>(name: string, importCode: () => Promise<Code>): LazyCode<Code> {
  let loaded: Code | undefined;
  let attempt: Promise<Code> | undefined;

  async function fetchCode(): Promise<Code> {
    loaded = await importListed(name, importCode);
    listeners.forEach((listener) => listener());
    return loaded;
  }

  return {
    name,
    get: () => loaded,
    load() {
      attempt ??= fetchCode();
      attempt.catch(() => (attempt = undefined));
      return attempt;
    },
  };
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Nothing until `load` has brought it. */
export function useLoaded<Code>({ get }: LazyCode<Code>): Code | undefined {
  return useSyncExternalStore(subscribe, get);
}

/**
 * Asks for it until it comes, and until `andThen` has succeeded too. The only slide of a feed stays
 * mounted, so nothing else would.
 */
export function useWanted<Code>(
  code: LazyCode<Code>,
  isWanted: boolean,
  andThen?: (name: string) => Promise<void>,
): Code | undefined {
  useEffect(() => {
    if (!isWanted) return undefined;
    let isOver = false;
    const retry = createRetry(load, RETRY_MS);
    function load(): void {
      code
        .load()
        .then(() => andThen?.(code.name))
        .catch(() => isOver || retry.later());
    }
    load();
    return () => {
      isOver = true;
      retry.cancel();
    };
  }, [code, isWanted, andThen]);
  return useLoaded(code);
}
