import which from 'which';
import type { Config } from '../runtime/config.ts';
import { isDataFolderLocked, lockDataFolder, prepareDataFolder } from '../runtime/data-folder.ts';
import type { Lifetime } from '../runtime/lifetime.ts';
import type { Log } from '../runtime/log.ts';
import { messageOf, StartupError } from '../runtime/startup-error.ts';
import { readSavedUri } from './embedded/credentials.ts';
import { startEmbeddedDatabase, type EmbeddedDatabase } from './embedded/embedded-database.ts';
import { findMongod } from './embedded/find-mongod.ts';
import { databaseFolderIn, hasData, readSeries, WrongSeries } from './embedded/series.ts';

interface Context {
  config: Config;
  log: Log;
  lifetime: Lifetime;
}

export async function claimDataFolder({ config, log, lifetime }: Context): Promise<void> {
  await prepareDataFolder(config.DATA_DIR);
  // Servers that share an outside database may share a folder too.
  if (!config.MONGODB_URI) lifetime.onEnd(await lockDataFolder(config.DATA_DIR, log));
}

/** Starts the embedded database with a mongod that can open its data. */
async function startEmbedded(
  { DATA_DIR, MONGOD_PATH }: Config,
  log: Log,
): Promise<EmbeddedDatabase> {
  const folder = databaseFolderIn(DATA_DIR);
  const series = await readSeries(folder);
  // Data with no record was probably made by the mongod on PATH, whatever its series.
  const isUnrecorded = !MONGOD_PATH && !series && hasData(folder);
  const likelyMaker = isUnrecorded ? await which('mongod', { nothrow: true }) : null;
  const binary = likelyMaker ?? (await findMongod(MONGOD_PATH, series));
  try {
    return await startEmbeddedDatabase(DATA_DIR, binary, log);
  } catch (error) {
    const other = await findMongod(
      MONGOD_PATH,
      error instanceof WrongSeries ? error.series : series,
    );
    if (other === binary) throw error;
    log.warn({ binary, reason: messageOf(error) }, `starting the database with ${other} instead`);
    return startEmbeddedDatabase(DATA_DIR, other, log);
  }
}

/** The outside database's address, or that of an embedded one started in the claimed folder. */
export async function provideDatabase({ config, log, lifetime }: Context): Promise<string> {
  if (config.MONGODB_URI) return config.MONGODB_URI;
  const embedded = await startEmbedded(config, log);
  lifetime.onEnd(embedded.stop);
  return embedded.uri;
}

/** For a command that no server may run beside: starts the database, new if need be. */
export async function takeDatabase(context: Context): Promise<string> {
  if (!context.config.MONGODB_URI) await claimDataFolder(context);
  return provideDatabase(context);
}

/** For a command: joins the database of a running server, or starts it for the moment. */
export async function borrowDatabase(context: Context): Promise<string> {
  const { MONGODB_URI, DATA_DIR } = context.config;
  if (MONGODB_URI) return MONGODB_URI;

  const savedUri = await readSavedUri(DATA_DIR);
  if (!savedUri) {
    throw new StartupError(`Vitrine has not run in ${DATA_DIR}. Start it once, or set DATA_DIR.`);
  }
  return (await isDataFolderLocked(DATA_DIR)) ? savedUri : takeDatabase(context);
}
