import { isText } from '../guards.ts';
import { createNote } from '../storage/note.ts';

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
  const note = createNote('screen-token');
  const inAddress = (): string => location.hash.slice(1);

  function setInAddress(token?: string): void {
    const page = location.pathname + location.search;
    history.replaceState(history.state, '', token ? `${page}#${token}` : page);
  }

  return {
    find() {
      const [linked, stored] = [inAddress(), note.read()];
      // Opening a link must not cost a browser the pairing that it already has.
      if (isText(stored)) return linked || stored;
      if (linked) note.write(linked);
      return linked || undefined;
    },
    findOwn() {
      const stored = note.read();
      return isText(stored) ? stored : undefined;
    },
    isLink: (token) => token === inAddress(),
    keep(token) {
      if (!note.write(token)) setInAddress(token);
    },
    discard(token) {
      if (note.read() === token) note.erase();
      setInAddress();
    },
  };
}
