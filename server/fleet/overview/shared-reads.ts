export interface SharedReads<Value> {
  get: (key: string) => Promise<Value>;
  /** Only one that has been asked for, and is still kept. */
  peek: (key: string) => Promise<Value> | undefined;
  forget: (key: string) => void;
  keys: () => string[];
}

/** All who ask for a key share one read, until it is forgotten or has grown too old. */
export function createSharedReads<Value>(
  read: (key: string) => Promise<Value>,
  lifeMsOf: (value: Value) => number,
): SharedReads<Value> {
  const kept = new Map<string, { value: Promise<Value>; expiry?: NodeJS.Timeout }>();

  function forget(key: string): void {
    clearTimeout(kept.get(key)?.expiry);
    kept.delete(key);
  }

  function begin(key: string): Promise<Value> {
    const value = read(key);
    kept.set(key, { value });
    function expireIn(ms: number): void {
      if (kept.get(key)?.value !== value) return;
      kept.set(key, { value, expiry: setTimeout(forget, ms, key).unref() });
    }
    value.then(
      (found) => expireIn(lifeMsOf(found)),
      () => expireIn(0),
    );
    return value;
  }

  const peek: SharedReads<Value>['peek'] = (key) => kept.get(key)?.value;
  return { get: (key) => peek(key) ?? begin(key), peek, forget, keys: () => [...kept.keys()] };
}
