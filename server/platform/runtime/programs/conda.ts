import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { lock } from 'proper-lockfile';
import which from 'which';
import { withProgress } from './progress.ts';

const CLIENTS = ['micromamba', 'mamba', 'conda'];
const INSTALL_TIMEOUT_MS = 20 * 60_000;

/** Programs are kept apart from the data, so that every checkout and data folder shares them. */
export function programsFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'vitrine');
}

/**
 * The path of a program from conda-forge, installed on first use. Throws when that cannot be.
 * `packageSpec` may name several packages, with spaces between them.
 */
export async function installFromConda(
  program: string,
  packageSpec: string,
  onInstall?: () => void,
): Promise<string> {
  const prefix = join(programsFolder(), packageSpec.replace(/[^\w.]+/g, '-'));
  const path = join(prefix, 'bin', program);
  // An install that was cut short may have the program without its libraries.
  const finished = join(prefix, '.finished');
  if (existsSync(finished)) return path;

  const client = CLIENTS.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!client) throw new Error('no conda client is installed');

  onInstall?.();
  await mkdir(programsFolder(), { recursive: true });
  await withProgress(`Installing ${program} from conda-forge (first run only)`, async () => {
    const release = await lock(prefix, {
      realpath: false,
      retries: { retries: INSTALL_TIMEOUT_MS / 1000, factor: 1, minTimeout: 1000 },
    });
    try {
      if (existsSync(finished)) return;
      await rm(prefix, { recursive: true, force: true });
      await createEnvironment(client, prefix, packageSpec);
      await writeFile(finished, '');
    } finally {
      await release();
    }
  });
  return path;
}

async function createEnvironment(
  client: string,
  prefix: string,
  packageSpec: string,
): Promise<void> {
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const packages = packageSpec.split(' ');
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages];
  const install = promisify(execFile)(client, args, { timeout: INSTALL_TIMEOUT_MS });
  // Left running, it would write into the folder that the next start installs to.
  process.once('exit', () => install.child.kill());
  try {
    await install;
  } catch (error) {
    throw new Error(`${client} could not install ${packageSpec}`, { cause: error });
  }
}
