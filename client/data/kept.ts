interface Kept {
  read: () => string | undefined;
  write: (value: string | undefined) => void;
}

// Storage may be full or forbidden. A choice then lasts as long as the page.
export function keptIn(storage: () => Storage, key: string): Kept {
  let unstored: string | undefined;
  return {
    read() {
      try {
        return unstored ?? storage().getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        unstored = undefined;
        if (value) storage().setItem(key, value);
        else storage().removeItem(key);
      } catch {
        unstored = value;
      }
    },
  };
}
