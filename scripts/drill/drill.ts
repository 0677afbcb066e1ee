import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import type { Fault } from './faults.ts';
import { since, sum } from './judge.ts';
import type { Row } from './report.ts';
import type { Rig } from './rig/rig.ts';
import type { Workload } from './workloads/workload.ts';

const GIVE_UP_MS = 60_000;

async function timeCatchUp(workload: Workload): Promise<number> {
  const startedAt = performance.now();
  return Promise.race([
    workload.catchUp().then(() => performance.now() - startedAt),
    sleep(GIVE_UP_MS, Infinity, { ref: false }),
  ]);
}

interface Drill {
  rig: Rig;
  faults: Fault[];
  workloads: Workload[];
  /** Ordinary running after each repair, in which the balancer takes a server back. */
  calmMs: number;
}

/** Inflicts each fault in turn, and gives a row for each workload under it. */
export async function* runDrill({ rig, faults, workloads, calmMs }: Drill): AsyncGenerator<Row> {
  const timeAll = (): Promise<number[]> => Promise.all(workloads.map(timeCatchUp));
  if ((await timeAll()).includes(Infinity)) {
    throw new StartupError('The displays were not current even before the first fault.');
  }

  const counted = workloads.map(() => sum([]));
  for (const fault of faults) {
    const repair = await fault.strike();
    const times = await timeAll();
    await repair();
    await rig.database.whole();
    await sleep(calmMs);

    for (const [index, workload] of workloads.entries()) {
      const now = workload.tally();
      const tally = since(counted[index] ?? now, now);
      counted[index] = now;
      const catchUpMs = times[index] ?? Infinity;
      yield { fault: fault.name, workload: workload.name, ...tally, catchUpMs };
    }
  }
}
