import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { Command } from 'commander';
import type { Db } from 'mongodb';
import { connectDatabase } from '#server/platform/db/database.ts';
import { borrowDatabase, takeDatabase } from '#server/platform/db/storage.ts';
import { loadConfig } from '#server/platform/runtime/config.ts';
import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { archiveName, backUp } from './backup.ts';
import { createProgress, describeSize, type Progress } from './progress.ts';
import { restore } from './restore.ts';

const REVIVED =
  'These work, even if they were revoked after the backup. Ask their owners to check them:';

interface Tools {
  open: (locate: typeof borrowDatabase) => Promise<Db>;
  progress: Progress;
}

/** Ctrl-C ends the command at its next step, so that it can tidy up and stop the database. */
function run(whenStopped: string, command: (tools: Tools) => Promise<string>): Promise<never> {
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => stopping.abort(new StartupError(whenStopped)));
  }
  // Past a limit on file size, the write should fail as on a full disk, and not end the process.
  process.on('SIGXFSZ', () => undefined);

  return runThenExit(async (lifetime) => {
    const config = loadConfig();
    const open: Tools['open'] = async (locate) => {
      const log = createLog(config.LOG_LEVEL);
      const database = await connectDatabase(await locate({ config, log, lifetime }));
      lifetime.onEnd(database.close);
      return database.db;
    };
    console.log(await command({ open, progress: createProgress(console.log, stopping.signal) }));
  });
}

export function destinationFor(target: string): string {
  // A folder that is missing, such as on a disk that is not mounted, must not become a file.
  const isFolder =
    target.endsWith(sep) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? resolve(target, archiveName('vitrine-backup')) : resolve(target);
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('write all data and media to one archive, with the server up or down')
    .argument('[file]', 'a new file, or a folder for one named by the time', '.')
    .action((target: string) =>
      run('Stopped. No backup was written.', async ({ open, progress }) => {
        const path = destinationFor(target);
        await backUp(await open(borrowDatabase), path, progress);
        const size = describeSize(statSync(path).size);
        return `Wrote ${path} (${size}). It holds secrets: keep it private.`;
      }),
    );
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('read a backup into an empty database, with the server stopped')
    .argument('<file>', 'what the backup command wrote')
    .action((path: string) =>
      run('Stopped. Run the restore again to finish it.', async ({ open, progress }) => {
        const { takenAt, revived } = await restore(path, () => open(takeDatabase), progress);
        return [
          `Restored the data as it was at ${takenAt}. Start Vitrine, and screens carry on.`,
          'Everyone has been signed out.',
          ...(revived.length > 0 ? [REVIVED] : []),
          ...revived.map((line) => `  ${line}`),
        ].join('\n');
      }),
    );
}
