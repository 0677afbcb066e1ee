import { existsSync } from 'node:fs';
import { connectDatabase, type Database } from '#server/platform/db/database.ts';
import { readSavedUri } from '#server/platform/db/embedded/credentials.ts';
import { canOpen, databaseFolderIn, readSeries } from '#server/platform/db/embedded/series.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { isDataFolderLocked } from '#server/platform/runtime/data-folder.ts';
import { safeMessageOf } from '#server/platform/runtime/safe-errors.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { checkFailover } from './failover.ts';
import { defect, ok, unchecked, warning, type Finding } from './finding.ts';
import { copiesOf, outputOf } from './programs.ts';

/** Reads from the database if it is running, and never starts it. */
export async function ifRunning<Result>(
  { MONGODB_URI, DATA_DIR }: Config,
  read: (database: Database) => Promise<Result>,
): Promise<Result | undefined> {
  const isLocked = !MONGODB_URI && existsSync(DATA_DIR) && (await isDataFolderLocked(DATA_DIR));
  const uri = isLocked ? await readSavedUri(DATA_DIR) : MONGODB_URI;
  if (!uri) return undefined;
  const database = await connectDatabase(uri);
  return read(database).finally(database.close);
}

async function checkRunning({ db, isReachable }: Database): Promise<Finding[]> {
  // Unlike `hello`, this needs the user's rights.
  await db.listCollections({}, { nameOnly: true }).toArray();
  if (!(await isReachable())) {
    return [defect('No primary answered in time, and saving needs one.', 'Read MongoDB’s log.')];
  }
  return [ok('MongoDB answers, and has a primary for writes.'), ...(await checkFailover(db))];
}

/** Starting the database would change its files, so only its program is tried. */
async function checkProgram({ DATA_DIR, MONGOD_PATH }: Config): Promise<Finding> {
  const dataSeries = await readSeries(databaseFolderIn(DATA_DIR));
  for (const path of await copiesOf('mongod', MONGOD_PATH)) {
    const series = /db version v(\d+\.\d+)/.exec((await outputOf(path, '--version')) ?? '')?.[1];
    if (series && canOpen(series, dataSeries ?? series))
      return ok(`MongoDB ${series} is at ${path}.`);
  }
  const wanted = dataSeries ? `a mongod ${dataSeries}` : 'a mongod';
  return MONGOD_PATH
    ? defect(
        `MONGOD_PATH does not name ${wanted} that runs here.`,
        'Correct it, or leave it unset.',
      )
    : warning(
        `This machine does not have ${wanted} that runs.`,
        'Vitrine fetches one as it starts, so start it while the internet can be reached.',
      );
}

function explain({ MONGODB_URI }: Config, error: unknown): Finding {
  if (!MONGODB_URI) {
    const remedy = 'Run this as the user that runs Vitrine. If you did, read Vitrine’s log.';
    return defect('The embedded database cannot be reached.', remedy);
  }
  return error instanceof StartupError
    ? defect('The database at MONGODB_URI cannot be used.', error.message)
    : defect(
        `The database at MONGODB_URI cannot be read (${safeMessageOf(error)}).`,
        'Give MONGODB_URI a user with the readWrite role.',
      );
}

export async function checkDatabase(config: Config): Promise<Finding[]> {
  const findings = await ifRunning(config, checkRunning).catch((error: unknown) => [
    explain(config, error),
  ]);
  if (findings) return findings;
  const text = 'The embedded database is not running, so its data was not opened.';
  return [await checkProgram(config), unchecked(text)];
}
