import { useEffect, useSyncExternalStore } from 'react';
import { importListed } from './import-listed.ts';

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

/** Asks for it until it comes. The only slide of a feed stays mounted, so nothing else would. */
export function useWanted<Code>(code: LazyCode<Code>, isWanted: boolean): Code | undefined {
  const loaded = useLoaded(code);
  useEffect(() => {
    if (loaded || !isWanted) return undefined;
    const load = (): void => void code.load().catch(() => undefined);
    load();
    const timer = setInterval(load, RETRY_MS);
    return () => clearInterval(timer);
  }, [code, loaded, isWanted]);
  return loaded;
}
