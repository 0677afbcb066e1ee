import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { access, constants, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { commandName, isInNodeModules } from '#server/platform/runtime/installation.ts';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { PROJECT_ROOT } from '#server/platform/runtime/project-root.ts';
import { codeOf, messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { readInstalled, sudoCommand, UNIT, UNITS_FOLDER } from './installed.ts';
import { planService } from './plan.ts';
import { secretsFileFor, unitFor } from './unit.ts';

// A restart waits for the old server to stop.
const SYSTEMCTL_TIME_LIMIT_MS = 180_000;
const NO_SYSTEMD =
  'systemd is not running on this machine, so nothing was installed. In Docker, use a restart policy; elsewhere, have the system’s own service manager run Vitrine.';

interface Options {
  install?: boolean;
  user?: string;
  folder: string;
}

async function systemctl(...args: string[]): Promise<string> {
  const options = { timeout: SYSTEMCTL_TIME_LIMIT_MS };
  return (await promisify(execFile)('systemctl', args, options)).stdout;
}

async function requireInstallable(folder: string): Promise<void> {
  const version = await systemctl('show', '--property=Version').catch(() => '');
  if (!version.startsWith('Version=')) throw new StartupError(NO_SYSTEMD);
  await access(folder, constants.W_OK).catch((error: unknown) => {
    throw new StartupError(
      codeOf(error) === 'EACCES'
        ? `You may not write to ${folder}, so nothing was installed. Run this instead:\n\n  ${sudoCommand()}`
        : `Cannot write to ${folder} (${String(codeOf(error))}), so nothing was installed.`,
    );
  });
}

/** A unit that forgot DATA_DIR or MONGODB_URI would start an empty shop. */
function requireNoSettingLost(folder: string): void {
  const { environment = {}, unitFile } = readInstalled(folder) ?? {};
  const lost = Object.keys(environment).filter((name) => process.env[name] === undefined);
  if (lost.length === 0) return;
  throw new StartupError(
    `Nothing was installed, since the service would lose ${lost.join(', ')}. Set each here or in .env. To do without, delete ${unitFile} first.`,
  );
}

/** A new file, so that an older one's permissions do not carry over and a power cut leaves no half. */
async function replaceFile(path: string, text: string, mode: number): Promise<void> {
  await rm(`${path}.new`, { force: true });
  await writeFile(`${path}.new`, text, { mode, flag: 'wx', flush: true });
  await rename(`${path}.new`, path);
}

async function printOrInstall({ install, user, folder }: Options): Promise<void> {
  const unitFile = resolve(folder, UNIT);
  const secretsFile = resolve(folder, 'vitrine.env');
  const { plan, secrets } = planService(user, secretsFile);
  const unit = unitFor(plan);
  if (!existsSync(plan.dataFolder)) {
    console.error(
      `There is no ${plan.dataFolder} yet. If Vitrine has run before, use the same folder and settings as then. Plain sudo drops the shell’s settings.`,
    );
  }

  if (!install) {
    process.stdout.write(unit);
    if (plan.secretsFile) {
      const names = Object.keys(secrets).join(', ');
      console.error(`Left out as secret: ${names}. --install writes them to ${secretsFile}.`);
    }
    return;
  }

  await requireInstallable(folder);
  requireNoSettingLost(folder);
  if (plan.secretsFile) await replaceFile(secretsFile, secretsFileFor(secrets), 0o600);
  await replaceFile(unitFile, unit, 0o644);
  for (const step of [['daemon-reload'], ['enable', unitFile], ['restart', UNIT]]) {
    await systemctl(...step).catch((error: unknown) => {
      throw new StartupError(`Wrote ${unitFile}, but systemd refused it. ${messageOf(error)}`);
    });
  }
  console.log(
    [
      `Installed ${unitFile}. systemd is starting Vitrine, and will at every boot.`,
      '',
      `  User      ${plan.user}`,
      `  Data      ${plan.dataFolder}`,
      `  Settings  those in the unit, then ${join(plan.workingFolder, '.env')}`,
      '  Its log   journalctl -u vitrine -f',
      '',
      'If Vitrine is running in a terminal, stop it there and the service takes over.',
      `Then check it with: ${isInNodeModules(PROJECT_ROOT) ? commandName() : 'npm start --'} doctor`,
    ].join('\n'),
  );
}

export function serviceCommand(): Command {
  return new Command('service')
    .description('print a systemd unit that brings the server back after a crash or a power cut')
    .option('--install', 'install, enable and start it')
    .option('--user <name>', 'who it runs as (default: you, also under sudo)')
    .option('--folder <path>', 'where the unit is installed', UNITS_FOLDER)
    .action((options: Options) => runThenExit(() => printOrInstall(options)));
}
