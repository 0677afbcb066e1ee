import { spawnSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import which from 'which';
import { findMongod } from '#server/platform/db/embedded/find-mongod.ts';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { findFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { installFromDebian } from './debian.ts';
import { findChromium } from './find-chromium.ts';
import { provideEngines } from './find-engines.ts';
import { makeMemoryFolder } from './memory-folder.ts';

// The workers fill every core, so a collector's own threads would only get in their way.
const COLLECTOR = ['--single-threaded-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];

const IS_SLOW = process.argv.includes('--slow');
const IS_ENGINES = process.argv.includes('--engines');

// Both runners take a pattern for the paths of their files.
const FILES = IS_SLOW ? /\.slow\.test\./ : /(?<!\.slow)\.test\./;

const JEST = [...COLLECTOR, 'node_modules/jest/bin/jest.js'];
const PLAYWRIGHT = [...COLLECTOR, 'node_modules/@playwright/test/cli.js', 'test'];

const SUITES: Record<string, string[]> = IS_ENGINES
  ? { 'the other engines': [...PLAYWRIGHT, '--config', 'e2e/engines'] }
  : { jest: [...JEST, FILES.source], Playwright: [...PLAYWRIGHT, FILES.source] };

/** The product can do without ffmpeg, but its tests cannot. */
async function provideFfmpeg(): Promise<string> {
  const find = async (): Promise<string> =>
    (await findFfmpeg(process.env.FFMPEG_PATH || undefined)).ffmpeg;
  try {
    return await find();
  } catch (error) {
    if (error instanceof StartupError) throw error;
    if (installFromDebian('ffmpeg', ['ffmpeg'])) return find();
    throw new StartupError(
      `The tests need ffmpeg: ${messageOf(error)}. Install it, or set FFMPEG_PATH.`,
    );
  }
}

/** The service's unit is judged by systemd's own checker, which needs no running systemd. */
function provideSystemd(): void {
  if (process.platform !== 'linux' || which.sync('systemd-analyze', { nothrow: true })) return;
  if (installFromDebian('systemd-analyze', ['systemd'])) return;
  console.warn('There is no systemd-analyze, so the tests that need it are skipped.');
}

await runThenExit(async (lifetime) => {
  if (IS_SLOW) provideSystemd();
  if (IS_ENGINES) await provideEngines();
  const env: NodeJS.ProcessEnv = {
    ...process.env,
    MONGOD_PATH: await findMongod(process.env.MONGOD_PATH || undefined),
    FFMPEG_PATH: await provideFfmpeg(),
    CHROMIUM_PATH: findChromium(),
  };
  const memoryFolder = await makeMemoryFolder();
  if (memoryFolder) {
    env.TMPDIR = memoryFolder;
    lifetime.onEnd(() => rm(memoryFolder, { recursive: true, force: true, maxRetries: 10 }));
  }
  const failed = Object.entries(SUITES)
    .filter(([, args]) => spawnSync(process.execPath, args, { stdio: 'inherit', env }).status !== 0)
    .map(([name]) => name);
  if (failed.length > 0) throw new StartupError(`Tests failed in ${failed.join(' and ')}.`);
});
