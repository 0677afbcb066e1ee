import { useEffect, useState } from 'react';
import { Refusal, refusalMessage } from '#shared/core/refusal.ts';
import { CHECKS, type Check } from './checks.ts';

export type Outcome =
  | { status: 'passed'; milliseconds: number }
  /** A check that the rate limit skipped says nothing about the connection. */
  | { status: 'failed' | 'skipped'; reason: string };

/** By the check's name. One that is still running has none. */
export type Outcomes = Partial<Record<string, Outcome>>;

async function outcomeOf(check: Check): Promise<Outcome> {
  try {
    return { status: 'passed', milliseconds: await check.run() };
  } catch (error) {
    if (!(error instanceof Refusal))
      return { status: 'failed', reason: refusalMessage('internal') };
    const status = error.code === 'too-many-requests' ? 'skipped' : 'failed';
    return { status, reason: error.message };
  }
}

function runAll(update: (change: (outcomes: Outcomes) => Outcomes) => void): void {
  for (const check of CHECKS) {
    void outcomeOf(check).then((outcome) => update((all) => ({ ...all, [check.name]: outcome })));
  }
}

/** Runs the checks side by side when the page opens, and again when asked. */
export function useChecks(): { outcomes: Outcomes; runAgain: () => void } {
  const [outcomes, setOutcomes] = useState<Outcomes>({});
  useEffect(() => runAll(setOutcomes), []);
  return {
    outcomes,
    runAgain() {
      setOutcomes({});
      runAll(setOutcomes);
    },
  };
}
