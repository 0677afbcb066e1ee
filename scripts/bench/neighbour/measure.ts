// What a business at its limits, working as hard as it may, adds to another's edits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { MAX_INCLUSIONS } from '#shared/feed/limits.ts';
import { startBuilt } from '../../tasks/start-built.ts';
import type { Part } from '../part.ts';
import { percentile, summarise } from '../statistics.ts';
import { connectDevices, type Devices } from './devices.ts';
import type { Shift } from './quiet-editor.ts';
import { seed } from './seed.ts';
import { prepareJobs, repeat } from './work.ts';

const MAX_ADDED_MS = 100;
const PATIENCE_MS = 120_000;
/** Of one core. */
const IDLE_SHARE = 0.15;
const WARM_UP_MS = 3000;
const BEFORE_MS = 15_000;
const MEANWHILE_MS = 50_000;

async function timeEdits(shift: Shift, lifetime: Lifetime): Promise<number[]> {
  const editor = fork(new URL('quiet-editor.ts', import.meta.url));
  lifetime.onEnd(async () => editor.kill());
  let times: number[] | undefined;
  editor.once('message', (message: number[]) => (times = message)).send(shift);
  await once(editor, 'close');
  if (!times) throw new Error('An edit of the quiet business failed.');
  return times;
}

async function untilIdle(metricsUrl: string): Promise<void> {
  async function cpuSeconds(): Promise<number> {
    const metrics = await (await fetch(metricsUrl)).text();
    return Number(/^process_cpu_seconds_total (.+)/m.exec(metrics)?.[1]);
  }
  await within(PATIENCE_MS, async () => {
    const before = await cpuSeconds();
    await sleep(1000);
    return (await cpuSeconds()) - before < IDLE_SHARE;
  });
}

/** Gives up quietly. */
async function within(ms: number, isDone: () => Promise<boolean>): Promise<void> {
  const end = performance.now() + ms;
  while (performance.now() < end && !(await isDone()));
}

function faultsOf({ kiosks, displays, pages }: Devices): string[] {
  // The few feeds that the largest one includes, and the main feed, are never edited.
  const updated = displays.filter(({ heard }) => heard.has('feed-patched'));
  const checks = {
    'A device was cut off.': [...kiosks, ...displays, ...pages].every((it) => it.isConnected()),
    'A kiosk was sent no new price.': kiosks.every(({ heard }) => heard.has('menu-patched')),
    'A display was sent no edit.': updated.length >= displays.length - MAX_INCLUSIONS,
    'A page was sent nothing.': pages.every(({ heard }) => heard.size > 0),
  };
  return Object.entries(checks).flatMap(([fault, isRight]) => (isRight ? [] : fault));
}

export const measureNeighbour: Part = async ({ folder }, lifetime) => {
  console.log('\nEdits of one business, while another at its limits works as hard as it may');
  const seeded = await seed(folder);
  const { printed } = await startBuilt(folder, lifetime, [], { METRICS_PORT: '0' });
  const url = printed('Open');
  // A server that has just started looks at every feed, which would flatter the comparison.
  await untilIdle(printed('Metrics'));
  const edits = (durationMs: number): Promise<number[]> =>
    timeEdits({ ...seeded.quiet, url, durationMs }, lifetime);
  await edits(WARM_UP_MS);
  const before = await edits(BEFORE_MS);

  const devices = await connectDevices(url, seeded, lifetime);
  const jobs = Object.entries(await prepareJobs(url, seeded));
  for (const { heard } of Object.values(devices).flat()) heard.clear();
  const working = new AbortController();
  const [meanwhile, ...done] = await Promise.all([
    edits(MEANWHILE_MS).finally(() => working.abort()),
    ...jobs.map(async ([name, job]) => [name, await repeat(job, working.signal)] as const),
  ]);

  await within(PATIENCE_MS, () => sleep(500).then(() => faultsOf(devices).length === 0));

  const p99 = (times: number[]): number => Math.round(percentile(times, 0.99));
  const row = (times: number[]): object => ({ ...summarise(times), p99: p99(times) });
  console.table({ 'Before, ms': row(before), 'Meanwhile, ms': row(meanwhile) });
  console.table(Object.fromEntries(done));
  const added = p99(meanwhile) - p99(before);
  const miss = `A busy business adds ${added} ms to another’s edits at p99, and may add ${MAX_ADDED_MS}.`;
  const idle = done.flatMap(([name, { count }]) => (count > 0 ? [] : `${name}: none succeeded.`));
  return [...faultsOf(devices), ...idle, ...(added > MAX_ADDED_MS ? [miss] : [])];
};
