import { FEW_READERS, LARGE_FILE_BYTES, TURN_MS, TURNS_PER_BUSINESS } from '../limits.ts';
import type { ServedFile } from './served-file.ts';

const SHORTEST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 120_000;
/** Screens are called back this far apart: soon enough to fill a free turn, and cheap to answer. */
const CALL_GAP_MS = 50;

export type Turn = { end: () => void } | { waitSeconds: number };

export interface Turns {
  take: (file: ServedFile, network: string, now?: number) => Turn;
}

interface Line {
  running: Set<{ blobId: string; network: string; endsAt: number }>;
  /** By file, the latest time at which a screen was told to ask again. */
  lastCalls: Map<string, number>;
}

/** Files are public. So no other network counts for more than half, or a stranger could take all. */
function isFullFor(network: string, { running }: Line): boolean {
  const held = new Map<string, number>();
  for (const turn of running) held.set(turn.network, (held.get(turn.network) ?? 0) + 1);
  let taken = 0;
  for (const [holder, count] of held)
    taken += holder === network ? count : Math.min(count, TURNS_PER_BUSINESS / 2);
  return taken >= TURNS_PER_BUSINESS;
}

/** Spreads a crowd's downloads of large files over time. Each business has turns of its own. */
export function createTurns(): Turns {
  const lines = new Map<string, Line>();

  function dropPast(businessId: string, now: number): void {
    const line = lines.get(businessId);
    if (!line) return;
    for (const turn of line.running) if (turn.endsAt <= now) line.running.delete(turn);
    for (const [blobId, at] of line.lastCalls) if (at <= now) line.lastCalls.delete(blobId);
    if (line.running.size === 0) lines.delete(businessId);
  }

  function callBack({ lastCalls }: Line, blobId: string, now: number): number {
    const at = Math.max((lastCalls.get(blobId) ?? 0) + CALL_GAP_MS, now + SHORTEST_WAIT_MS);
    // The line is full. Chance keeps those beyond its end from returning together.
    if (at > now + LONGEST_WAIT_MS) return LONGEST_WAIT_MS * (0.5 + Math.random() / 2);
    lastCalls.set(blobId, at);
    return at - now;
  }

  return {
    take({ businessId, blobId, bytes }, network, now = performance.now()) {
      if (bytes < LARGE_FILE_BYTES) return { end: () => undefined };
      dropPast(businessId, now);
      const line: Line = lines.get(businessId) ?? { running: new Set(), lastCalls: new Map() };
      lines.set(businessId, line);

      // One branch's own video does not wait for the whole chain's.
      const ofFile = [...line.running].filter((turn) => turn.blobId === blobId);
      if (isFullFor(network, line) && ofFile.length >= FEW_READERS)
        return { waitSeconds: Math.round(callBack(line, blobId, now) / 1000) };

      const turn = { blobId, network, endsAt: now + TURN_MS };
      line.running.add(turn);
      return {
        end() {
          line.running.delete(turn);
          dropPast(businessId, now);
        },
      };
    },
  };
}
