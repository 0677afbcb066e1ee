import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, loadavg, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { z } from 'zod';
import { runThenExit, withLifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { measureChanges } from './changes.ts';
import {
  FULL_FLEET,
  measureBusinesses,
  measureDisplays,
  measurePlaying,
} from './displays/measure.ts';
import { measureOwnerPages } from './displays/owner-pages.ts';
import { measureDocuments } from './documents.ts';
import { measureDownloads } from './downloads/measure.ts';
import { measureIncluded } from './included.ts';
import { measureNeighbour } from './neighbour/measure.ts';
import type { Part, Setting } from './part.ts';
import { measurePhones } from './phones/measure.ts';
import { measurePlays } from './plays/measure.ts';
import { measureSaving } from './save-to-screen.ts';
import { measureShop } from './shop/measure.ts';
import { measureStalls } from './stalls.ts';
import { measureWear } from './wear.ts';

const PARTS: Record<string, Part> = {
  businesses: measureBusinesses,
  changes: measureChanges,
  displays: measureDisplays,
  documents: measureDocuments,
  downloads: measureDownloads,
  included: measureIncluded,
  neighbour: measureNeighbour,
  pages: measureOwnerPages,
  phones: measurePhones,
  playing: measurePlaying,
  plays: measurePlays,
  saving: measureSaving,
  shop: measureShop,
  stalls: measureStalls,
  wear: measureWear,
};

function runPart(part: Part, setting: Omit<Setting, 'folder'>): Promise<string[]> {
  return withLifetime(async (lifetime) => {
    const folder = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
    lifetime.onEnd(() => rm(folder, { recursive: true }));
    return part({ folder, ...setting }, lifetime);
  });
}

type Options = Record<'rounds' | 'displays', string> & { only?: string };

async function bench(chosen: string[], options: Options): Promise<void> {
  const rounds = z.coerce.number().int().min(1).max(25).safeParse(options.rounds).data;
  if (!rounds) throw new StartupError('--rounds takes a whole number from 1 to 25.');
  const displays = z.coerce.number().int().min(1).max(FULL_FLEET).safeParse(options.displays).data;
  if (!displays) throw new StartupError(`--displays takes a whole number from 1 to ${FULL_FLEET}.`);
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
      `Node ${process.versions.node}, load average ${loadavg()[0]?.toFixed(1)}`,
  );

  const misses = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (chosen.length === 0 || chosen.includes(name))
      misses.push(...(await runPart(part, { rounds, displays, only: options.only })));
  }
  if (misses.length > 0) throw new StartupError(['', 'Missed:', ...misses].join('\n'));
  console.log('\nEvery limit is met.');
}

await new Command('npm run bench --')
  .addArgument(
    new Argument('[parts...]', 'all of them when none is named').choices(Object.keys(PARTS)),
  )
  .option('--rounds <count>', 'how often each server is measured', '3')
  .option('--displays <count>', 'a smaller fleet, which has no limits', String(FULL_FLEET))
  .option('--only <text>', 'of the stalls, only the cases whose name holds this')
  .action((chosen: string[], options: Options) => runThenExit(() => bench(chosen, options)))
  .parseAsync();
