/** Any number of values under each key. */
export interface Multimap<Key, Value> {
  add: (key: Key, value: Value) => void;
  delete: (key: Key, value: Value) => void;
  has: (key: Key) => boolean;
  get: (key: Key) => Iterable<Value>;
}

/** Most keys have one value, for which a set would take 160 bytes. Values must not be sets. */
export function createMultimap<Key, Value extends object>(): Multimap<Key, Value> {
  const entries = new Map<Key, Value | Set<Value>>();

  return {
    has: (key) => entries.has(key),

    add(key, value) {
      const held = entries.get(key);
      if (held instanceof Set) held.add(value);
      else entries.set(key, held && held !== value ? new Set([held, value]) : value);
    },

    delete(key, value) {
      const held = entries.get(key);
      if (held instanceof Set) held.delete(value);
      if (held instanceof Set ? held.size === 0 : held === value) entries.delete(key);
    },

    get(key) {
      const held = entries.get(key);
      if (held instanceof Set) return held;
      return held ? [held] : [];
    },
  };
}
