import { createRetry } from '#client/data/retry.ts';

const RETRY_MS = 5000;

/** Every reload of a kiosk passes through here, so that none comes in the middle of an order. */
export interface ReloadGate {
  reload: () => void;
  /** Puts reloads off. The returned function lets them through again. */
  hold: () => () => void;
}

interface GateOptions {
  reloadNow: () => void;
  isServerThere: () => Promise<boolean>;
}

export function createReloadGate({ reloadNow, isServerThere }: GateOptions): ReloadGate {
  let isHeld = false;
  let isWanted = false;
  const retry = createRetry(catchUp, RETRY_MS);

  // The server may have gone since the reload was asked for, and there would be no page to load.
  async function catchUp(): Promise<void> {
    const isThere = await isServerThere();
    retry.cancel();
    if (isHeld) return;
    if (isThere) reloadNow();
    else retry.later();
  }

  return {
    reload() {
      if (isHeld) isWanted = true;
      else reloadNow();
    },
    hold() {
      isHeld = true;
      return () => {
        isHeld = false;
        if (isWanted) void catchUp();
      };
    },
  };
}
