import { useSyncExternalStore } from 'react';
import { keptIn } from '#client/data/kept.ts';

/** A value that outlasts the page, and that all of this phone's tabs share. */
export interface Stored<Value> {
  read: () => Value | undefined;
  write: (value: Value | undefined) => void;
  subscribe: (onChange: () => void) => () => void;
}

const WRITTEN = 'stored-value-written';
/** A tab that was frozen has missed the other tabs' events. */
const EVENTS = [WRITTEN, 'storage', 'pageshow', 'visibilitychange'];

function subscribe(onChange: () => void): () => void {
  EVENTS.forEach((type) => addEventListener(type, onChange));
  return () => EVENTS.forEach((type) => removeEventListener(type, onChange));
}

function createStored<Value>(key: string, isValid: (value: Value) => boolean): Stored<Value> {
  const kept = keptIn(() => localStorage, key);
  let last: { text?: string; value?: Value } = {};

  function parse(text = ''): Value | undefined {
    try {
      const value = JSON.parse(text) as Value;
      return isValid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    subscribe,
    read() {
      const text = kept.read();
      if (text !== last.text) last = { text, value: parse(text) };
      return last.value;
    },
    write(value) {
      kept.write(JSON.stringify(value));
      dispatchEvent(new Event(WRITTEN));
    },
  };
}

/** One value for each shop. What `isValid` refuses, or throws on, counts as absent. */
export function storedByShop<Value>(
  name: string,
  isValid: (value: Value) => boolean,
): (shopId: string) => Stored<Value> {
  const byShop = new Map<string, Stored<Value>>();
  return (shopId) => {
    const stored = byShop.get(shopId) ?? createStored(`${name}:${shopId}`, isValid);
    byShop.set(shopId, stored);
    return stored;
  };
}

export const useStored = <Value>(stored: Stored<Value>): Value | undefined =>
  useSyncExternalStore(stored.subscribe, stored.read);
