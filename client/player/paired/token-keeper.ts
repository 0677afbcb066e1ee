import { isText } from '../guards.ts';
import { createStoredValue } from '../storage/stored-value.ts';

export interface TokenKeeper {
  find: () => string | undefined;
  /** The browser's own pairing, whichever link is open over it. */
  findOwn: () => string | undefined;
  isLink: (token: string) => boolean;
  keep: (token: string) => void;
  discard: (token: string) => void;
}

/** A secret link's token stays in the address, where it outlasts a reload with no storage. */
export function createTokenKeeper(): TokenKeeper {
  const storedToken = createStoredValue('screen-token');
  const inAddress = (): string => location.hash.slice(1);

  function setInAddress(token?: string): void {
    const page = location.pathname + location.search;
    history.replaceState(history.state, '', token ? `${page}#${token}` : page);
  }

  return {
    find() {
      const [linked, stored] = [inAddress(), storedToken.read()];
      // Opening a link must not cost a browser the pairing that it already has.
      if (isText(stored)) return linked || stored;
      if (linked) storedToken.write(linked);
      return linked || undefined;
    },
    findOwn() {
      const stored = storedToken.read();
      return isText(stored) ? stored : undefined;
    },
    isLink: (token) => token === inAddress(),
    keep(token) {
      if (!storedToken.write(token)) setInAddress(token);
    },
    discard(token) {
      if (storedToken.read() === token) storedToken.erase();
      setInAddress();
    },
  };
}
