// What a business at its limits, working as hard as it may, adds to another's edits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { MAX_INCLUSIONS } from '#shared/feed/limits.ts';
import { startBuilt } from '../../tasks/start-built.ts';
import type { Part } from '../part.ts';
import { percentile, summarise } from '../statistics.ts';
import { connectDevices, type Device, type Devices } from './devices.ts';
import type { Edit, Shift } from './quiet-editor.ts';
import { seed } from './seed.ts';
import { prepareJobs, repeat, type Done } from './work.ts';

const MAX_ADDED_MS = 100;
const IDLE_WITHIN_MS = 30_000;
/** Of one core. */
const IDLE_SHARE = 0.15;
const WARM_UP_MS = 3000;
const BEFORE_MS = 15_000;
const MEANWHILE_MS = 50_000;
/** After that, for the work that is under way and for its news to reach the devices. */
const FINISH_WITHIN_MS = 40_000;

async function timeEdits(shift: Shift, lifetime: Lifetime): Promise<Edit[]> {
  const editor = fork(new URL('quiet-editor.ts', import.meta.url));
  lifetime.onEnd(async () => editor.kill());
  let times: Edit[] | undefined;
  editor.once('message', (message: Edit[]) => (times = message)).send(shift);
  await once(editor, 'close');
  if (!times) throw new Error('The quiet business’s editor crashed.');
  return times;
}

async function becomesIdle(metricsUrl: string): Promise<boolean> {
  async function cpuSeconds(): Promise<number> {
    const metrics = await (await fetch(metricsUrl)).text();
    return Number(/^process_cpu_seconds_total (.+)/m.exec(metrics)?.[1]);
  }
  return isTrueBy(performance.now() + IDLE_WITHIN_MS, async () => {
    const before = await cpuSeconds();
    await sleep(1000);
    return (await cpuSeconds()) - before < IDLE_SHARE;
  });
}

async function isTrueBy(end: number, isTrue: () => Promise<boolean>): Promise<boolean> {
  while (performance.now() < end) if (await isTrue()) return true;
  return false;
}

const countOf = (count: number, fault: string): string[] =>
  count > 0 ? [`${fault}: ${count}.`] : [];

function faultsOf({ kiosks, displays, pages }: Devices): string[] {
  const lacking = (devices: Device[], event: string): number =>
    devices.filter(({ heard }) => !heard.has(event)).length;
  const away = [...kiosks, ...displays, ...pages].filter((it) => !it.isConnected());
  return [
    ...countOf(away.length, 'Devices that did not connect in time, or were cut off'),
    ...countOf(lacking(kiosks, 'menu-patched'), 'Kiosks that were sent no new price'),
    // The few feeds that the largest one includes, and the main feed, are never edited.
    ...countOf(
      lacking(displays, 'feed-patched') - MAX_INCLUSIONS,
      'Displays that were sent no edit',
    ),
    ...countOf(
      pages.filter(({ heard }) => heard.size === 0).length,
      'Pages that were sent nothing',
    ),
  ];
}

function faultsIn(name: string, { failed, unfinished, firstFailure }: Done): string[] {
  return [
    ...(failed > 0 ? [`${name}: ${failed} failed, the first with: ${firstFailure}`] : []),
    ...(unfinished > 0 ? [`${name}: the last did not finish in time.`] : []),
  ];
}

function rowOf(edits: Edit[]): ReturnType<typeof summarise> & Record<'p99' | 'failed', number> {
  const times = edits.map(({ ms }) => ms);
  const failed = edits.filter(({ isDone }) => !isDone).length;
  return { ...summarise(times), p99: Math.round(percentile(times, 0.99)), failed };
}

export const measureNeighbour: Part = async ({ folder }, lifetime) => {
  console.log('\nEdits of one business, while another at its limits works as hard as it may');
  const seeded = await seed(folder);
  const { printed } = await startBuilt(folder, lifetime, [], { METRICS_PORT: '0' });
  const url = printed('Open');
  // A server that has just started looks at every feed, which would flatter the comparison.
  const wasIdle = await becomesIdle(printed('Metrics'));
  const edits = (durationMs: number): Promise<Edit[]> =>
    timeEdits({ ...seeded.quiet, url, durationMs }, lifetime);
  await edits(WARM_UP_MS);
  const before = rowOf(await edits(BEFORE_MS));

  const jobs = Object.entries(await prepareJobs(url, seeded));
  const devices = await connectDevices(url, seeded, lifetime);
  for (const { heard } of Object.values(devices).flat()) heard.clear();
  const working = new AbortController();
  const editing = edits(MEANWHILE_MS).finally(() => working.abort());
  const end = editing.then(() => performance.now() + FINISH_WITHIN_MS);
  const timeIsUp = editing.then(() => sleep(FINISH_WITHIN_MS, undefined, { ref: false }));
  const [meanwhile, ...work] = await Promise.all([
    editing.then(rowOf),
    ...jobs.map(
      async ([name, job]) => [name, await repeat(job, working.signal, timeIsUp)] as const,
    ),
  ]);
  await isTrueBy(await end, () => sleep(500).then(() => faultsOf(devices).length === 0));

  console.table({ 'Before, ms': before, 'Meanwhile, ms': meanwhile });
  console.table(Object.fromEntries(work), ['done', 'failed', 'unfinished', 'slowestMs']);
  const added = meanwhile.p99 - before.p99;
  const verdict = `A busy business adds ${added} ms to another’s edits at p99, and may add ${MAX_ADDED_MS}.`;
  console.log(verdict);
  return [
    ...(added > MAX_ADDED_MS ? [verdict] : []),
    ...(wasIdle ? [] : ['The server was not idle before the work began.']),
    ...countOf(before.failed + meanwhile.failed, 'Edits of the other business that failed'),
    ...work.flatMap(([name, done]) => faultsIn(name, done)),
    ...faultsOf(devices),
  ];
};
