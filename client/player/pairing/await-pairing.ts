import { pauseAfter } from '#client/data/retry.ts';
import type { Pairing } from '#shared/screens/pairing.ts';
import { isFields, isText } from '../guards.ts';
import { createStoredValue } from '../storage/stored-value.ts';
import { askServer, checkPairing } from './ask-server.ts';

const POLL_MS = 1500;
const LONGEST_RETRY_MS = 20_000;

export interface PairingState {
  pairing?: Pairing;
  /** The server is away, or has asked for patience. */
  isFailing: boolean;
}

interface PairingOptions {
  show: (state: PairingState) => void;
  onNewCode: () => void;
}

/** Keeps a valid code on show for as long as it takes, and gives the token once it is entered. */
export async function awaitPairing({ show, onNewCode }: PairingOptions): Promise<string> {
  const storedPairing = createStoredValue('pairing');
  let pairing = readPairing(storedPairing.read());
  let failures = 0;

  /** Gives the token if paired. Rejects unless the server's own answer came. */
  async function poll(): Promise<string | undefined> {
    if (pairing) {
      const { status } = await checkPairing(pairing.token);
      if (status === 'paired') return pairing.token;
      if (status !== 'expired') return undefined;
      pairing = undefined;
      storedPairing.erase();
    }
    // The browser may have been a screen until it deleted its storage.
    const { token } = await askServer('/api/pairings/remembered');
    if (isText(token)) return token;
    pairing = readPairing(await askServer('/api/pairings', { method: 'POST' }));
    if (!pairing) throw new Error('The answer holds no code.');
    storedPairing.write(pairing);
    onNewCode();
    return undefined;
  }

  // A stored code waits for the first answer, since it may have expired.
  show({ isFailing: false });
  for (;;) {
    try {
      const token = await poll();
      if (token) {
        storedPairing.erase();
        return token;
      }
      failures = 0;
    } catch {
      failures += 1;
    }
    show({ pairing, isFailing: failures > 0 });
    const waitMs = failures > 0 ? pauseAfter(failures, POLL_MS, LONGEST_RETRY_MS) : POLL_MS;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

function readPairing(value: unknown): Pairing | undefined {
  if (!isFields(value) || !isFields(value.qr)) return undefined;
  const isWhole = [value.code, value.token, value.address, value.qr.path].every(isText);
  return isWhole ? (value as unknown as Pairing) : undefined;
}
