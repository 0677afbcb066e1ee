import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { runThenExit, type Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { runDrill } from './drill.ts';
import {
  freezePrimary,
  killPrimary,
  killServer,
  restartServers,
  takeDatabaseAway,
} from './faults.ts';
import { missesIn } from './judge.ts';
import { describe, HEADING, totalOf, type Row } from './report.ts';
import { startRig } from './rig/rig.ts';
import { startEdits } from './workloads/edits.ts';
import { startOrders } from './workloads/orders.ts';
import { startPhoneOrders } from './workloads/phone-orders.ts';
import type { StartWorkload } from './workloads/workload.ts';

const WORKLOADS: StartWorkload[] = [startEdits, startOrders, startPhoneOrders];

const FULL = { displayCount: 200, outageMs: 30_000, calmMs: 5000 };
// The outage is still longer than a server waits for a primary.
const SHORT = { displayCount: 20, outageMs: 6000, calmMs: 2000 };

function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const options = new Command('npm run drill --')
  .description('Breaks two servers and their replica set in turn, and checks what users would see.')
  .option('--short', 'fewer displays and a brief outage')
  .option('--stock', 'a replica set without the settings that the docs ask for')
  .option('--only <words>', 'only the faults with these words in their name', '')
  .option('--rounds <count>', 'how often to go through the faults', parseCount, 1)
  .parse()
  .opts<{ short?: boolean; stock?: boolean; only: string; rounds: number }>();
const { short: isShort = false, stock: isStock = false, only, rounds } = options;

async function drill(lifetime: Lifetime): Promise<void> {
  const { displayCount, outageMs, calmMs } = isShort ? SHORT : FULL;
  const folder = await mkdtemp(join(tmpdir(), 'vitrine-drill-'));
  lifetime.onEnd(() => rm(folder, { recursive: true, force: true }));
  let complaints = 0;
  function complain(complaint: string): void {
    complaints += 1;
    console.error(complaint.slice(0, 500));
  }

  console.log(`Starting three database members, two servers and ${displayCount} displays...\n`);
  const rig = await startRig({ folder, lifetime, complain }, isStock);
  const surroundings = { url: rig.balancer.url, displayCount, lifetime, complain };
  const workloads = await Promise.all(WORKLOADS.map((start) => start(surroundings)));
  const round = [
    killServer(rig),
    killPrimary(rig),
    freezePrimary(rig),
    takeDatabaseAway(rig, outageMs),
    ...restartServers(rig),
  ].filter(({ name }) => name.includes(only));
  if (round.length === 0) throw new StartupError(`No fault has "${only}" in its name.`);
  const faults = Array.from({ length: rounds }, () => round).flat();

  console.log(HEADING);
  const rows: Row[] = [];
  for await (const row of runDrill({ rig, faults, workloads, calmMs })) {
    rows.push(row);
    console.log(describe(row));
  }
  for (const { name } of workloads) console.log(describe(totalOf(rows, name)));
  console.log(`\nCrashes, logged errors and unexpected answers: ${complaints}`);
  if (complaints > 0 || rows.flatMap(missesIn).length > 0) {
    throw new StartupError('The drill failed.');
  }
}

async function interruption(): Promise<never> {
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  throw new StartupError('The drill was interrupted.');
}

await runThenExit((lifetime) => Promise.race([drill(lifetime), interruption()]));
