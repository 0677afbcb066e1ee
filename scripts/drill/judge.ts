/** The longest that a display may be behind, once service is possible again. */
export const CATCH_UP_LIMIT_MS = 10_000;

/** What one writer was told, in order. Each name is added once, and removed at most once. */
export type Entry =
  | { kind: 'added' | 'removed'; name: string }
  /** Every copy of this writer's names that the service held. */
  | { kind: 'read'; names: string[] };

export interface Tally {
  acknowledged: number;
  lost: number;
  twice: number;
}

export interface Outcome extends Tally {
  /** `Infinity` if some display never caught up. */
  catchUpMs: number;
}

/** Holds each read against the changes that had been acknowledged before it. */
export function judge(history: readonly Entry[]): Tally {
  const [present, removed] = [new Set<string>(), new Set<string>()];
  const [lost, twice] = [new Set<string>(), new Set<string>()];
  let acknowledged = 0;

  for (const entry of history) {
    if (entry.kind === 'read') {
      const { names } = entry;
      for (const name of present) if (!names.includes(name)) lost.add(`added ${name}`);
      names.forEach((name, index) => {
        if (names.indexOf(name) !== index) twice.add(name);
        // What is left of a double is not a removal that was lost.
        if (removed.has(name) && !twice.has(name)) lost.add(`removed ${name}`);
      });
      continue;
    }
    acknowledged += 1;
    if (entry.kind === 'added') present.add(entry.name);
    else if (present.delete(entry.name)) removed.add(entry.name);
  }
  return { acknowledged, lost: lost.size, twice: twice.size };
}

export function sum(tallies: readonly Tally[]): Tally {
  const total = (field: keyof Tally): number =>
    tallies.reduce((count, tally) => count + tally[field], 0);
  return { acknowledged: total('acknowledged'), lost: total('lost'), twice: total('twice') };
}

export function since(earlier: Tally, now: Tally): Tally {
  return {
    acknowledged: now.acknowledged - earlier.acknowledged,
    lost: now.lost - earlier.lost,
    twice: now.twice - earlier.twice,
  };
}

/** Why an outcome fails the drill. Empty if it passes. */
export function missesIn(outcome: Outcome): string[] {
  const { acknowledged, lost, twice, catchUpMs } = outcome;
  return [
    acknowledged === 0 && 'nothing was acknowledged',
    lost > 0 && `${lost} lost`,
    twice > 0 && `${twice} applied twice`,
    catchUpMs > CATCH_UP_LIMIT_MS && `not current within ${CATCH_UP_LIMIT_MS / 1000} s`,
  ].filter((miss) => miss !== false);
}
