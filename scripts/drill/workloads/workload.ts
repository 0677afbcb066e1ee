import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import type { Tally } from '../judge.ts';

/** What a workload knows of the service: one address, as any customer does. */
export interface Surroundings {
  url: string;
  displayCount: number;
  lifetime: Lifetime;
  complain: (complaint: string) => void;
}

/** Something that users keep doing through every fault, from its start to the drill's end. */
export interface Workload {
  name: string;
  /** Resolves when a change made from now on has reached everyone who should see it. */
  catchUp: () => Promise<void>;
  /** Since the start. */
  tally: () => Tally;
}

export type StartWorkload = (surroundings: Surroundings) => Promise<Workload>;

/** Repeats a step until the drill ends, and complains of each that fails. */
export async function keepOn(
  { complain }: Surroundings,
  step: () => Promise<void>,
  pauseMs: number,
): Promise<never> {
  for (;;) {
    await step().catch((error: unknown) => complain(messageOf(error)));
    await sleep(pauseMs);
  }
}
