import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { loadConfig, type Config } from '#server/platform/runtime/config.ts';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { safeMessageOf } from '#server/platform/runtime/safe-errors.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { readInstalled, UNITS_FOLDER } from '../service/installed.ts';
import { askServer, checkPassage, judgeCertificate, judgeDestination } from './address.ts';
import { judgeReach, judgeServer } from './address.ts';
import { checkBackups } from './backups.ts';
import { checkDatabase } from './database.ts';
import { checkDisk } from './disk.ts';
import { defect, ok, unchecked, type Finding } from './finding.ts';
import { checkFfmpeg, judgeHost, readHost } from './host.ts';
import { checkMailServer } from './mail.ts';
import { examineService } from './service.ts';

const TIME_LIMIT_MS = 45_000;
const MARKS = { ok: 'ok', unchecked: 'not checked', warning: 'WARNING', fault: 'FAULT' };
const MARK_WIDTH = 13;

interface Options {
  mailTo?: string;
  here?: boolean;
  folder: string;
}

type Checks = Record<string, () => Promise<Finding[]>>;

function checksOf(config: Config, mailTo: string | undefined): Checks {
  const answers = askServer(config);
  return {
    Settings: async () => [ok('Every setting has a valid form.')],
    Host: async () => [
      ...judgeHost(await readHost(), !config.MONGODB_URI),
      await checkFfmpeg(config),
    ],
    Server: async () => [judgeServer(config, await answers)],
    Database: () => checkDatabase(config),
    Disk: () => checkDisk(config),
    Backups: () => checkBackups(config),
    Mail: () => checkMailServer(config, mailTo),
    'Public address': async () => [
      ...judgeDestination(config, await answers),
      ...judgeCertificate(await answers),
      ...judgeReach(config),
    ],
    Proxy: async () => checkPassage(config, await answers),
  };
}

function chooseChecks(mailTo: string | undefined): Checks {
  try {
    return checksOf(loadConfig(), mailTo);
  } catch (error) {
    const remedy =
      error instanceof StartupError
        ? error.message
        : `Make .env readable (${safeMessageOf(error)}).`;
    return {
      Settings: async () => [
        defect('Vitrine cannot start with these settings.', remedy),
        unchecked('Whatever depends on them.'),
      ],
      Host: async () => judgeHost(await readHost(), false),
    };
  }
}

/** A check that breaks or hangs is a finding too, and does not hold up the others. */
function settle(check: Checks[string]): Promise<Finding[]> {
  const late = defect('This check did not end in time.', 'See whether what it checks is stuck.');
  return Promise.race([check(), sleep(TIME_LIMIT_MS, [late])]).catch((error: unknown) => [
    defect(`This check failed (${safeMessageOf(error)}).`, 'Run it as the user that runs Vitrine.'),
  ]);
}

function linesOf({ verdict, text, remedy }: Finding): string[] {
  const line = (mark: string, words: string): string => `  ${mark.padEnd(MARK_WIDTH)}${words}`;
  return [line(MARKS[verdict], text), ...(remedy ? [line('', remedy)] : [])];
}

async function examine({ mailTo, here, folder }: Options): Promise<void> {
  const service = here ? undefined : readInstalled(folder);
  if (service) process.exit(examineService(service, mailTo ? ['--mail-to', mailTo] : []));

  const running = Object.entries(chooseChecks(mailTo)).map(([title, check]) => ({
    title,
    findings: settle(check),
  }));
  const counts = { ok: 0, unchecked: 0, warning: 0, fault: 0 };
  for (const { title, findings } of running) {
    console.log([title, ...(await findings).flatMap(linesOf), ''].join('\n'));
    for (const { verdict } of await findings) counts[verdict] += 1;
  }
  const summary = `Faults: ${counts.fault}. Warnings: ${counts.warning}. Not checked: ${counts.unchecked}.`;
  if (counts.fault > 0) throw new StartupError(summary);
  console.log(summary);
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the host, database, disk, backups, mail, proxy and public address')
    .option('--mail-to <address>', 'also send a test message to this address')
    .option('--here', 'check this shell’s settings and folder, even if a service is installed')
    .option('--folder <path>', 'where the service’s unit is installed', UNITS_FOLDER)
    .action((options: Options) => runThenExit(() => examine(options)));
}
