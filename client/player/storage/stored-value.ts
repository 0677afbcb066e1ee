import { succeeds } from '../guards.ts';

/** A value in localStorage. It outlasts the page, unless storage is full or forbidden. */
export interface StoredValue {
  read: () => unknown;
  /** Whether it was kept. */
  write: (value: unknown) => boolean;
  erase: () => void;
}

export function createStoredValue(name: string): StoredValue {
  const key = `vitrine-${name}`;
  return {
    read() {
      try {
        return JSON.parse(localStorage.getItem(key) ?? '') as unknown;
      } catch {
        return undefined;
      }
    },
    write: (value) => succeeds(() => localStorage.setItem(key, JSON.stringify(value))),
    erase: () => void succeeds(() => localStorage.removeItem(key)),
  };
}
