import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { z } from 'zod';
import { runThenExit, withLifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { measureChanges } from './changes.ts';
import { measureDisplays } from './displays/measure.ts';
import { measureOwnerPages } from './displays/owner-pages.ts';
import { measureDocuments } from './documents.ts';
import { measureDownloads } from './downloads.ts';
import { measureIncluded } from './included.ts';
import type { Part } from './part.ts';
import { measurePhones } from './phones/measure.ts';
import { measureSaving } from './save-to-screen.ts';
import { measureShop } from './shop/measure.ts';
import { measureStalls } from './stalls.ts';
import { measureWear } from './wear.ts';

const PARTS: Record<string, Part> = {
  changes: measureChanges,
  displays: measureDisplays,
  documents: measureDocuments,
  downloads: measureDownloads,
  included: measureIncluded,
  pages: measureOwnerPages,
  phones: measurePhones,
  saving: measureSaving,
  shop: measureShop,
  stalls: measureStalls,
  wear: measureWear,
};

function runPart(part: Part, rounds: number): Promise<string[]> {
  return withLifetime(async (lifetime) => {
    const folder = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
    lifetime.onEnd(() => rm(folder, { recursive: true }));
    return part({ folder, rounds }, lifetime);
  });
}

async function bench(chosen: string[], options: { rounds: string }): Promise<void> {
  const rounds = z.coerce.number().int().min(1).max(25).safeParse(options.rounds).data;
  if (!rounds) throw new StartupError('--rounds takes a whole number from 1 to 25.');
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
      `Node ${process.versions.node}, load average ${loadavg()[0]?.toFixed(1)}`,
  );

  const misses = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name)) misses.push(...(await runPart(part, rounds)));
  }
  if (misses.length > 0) throw new StartupError(['', 'Missed:', ...misses].join('\n'));
  console.log('\nEvery limit is met.');
}

await new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'all of them when none is named').choices(Object.keys(PARTS)),
  )
  .option('--rounds <count>', 'how often each server is measured', '3')
  .action((chosen: string[], options: { rounds: string }) =>
    runThenExit(() => bench(chosen, options)),
  )
  .parseAsync();
