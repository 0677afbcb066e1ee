import type { Config } from './config.ts';
import { isDataFolderLocked, lockDataFolder, prepareDataFolder } from './data-folder.ts';
import { readSavedUri } from './embedded/credentials.ts';
import { startEmbeddedDatabase } from './embedded/embedded-database.ts';
import { findMongod } from './embedded/find-mongod.ts';
import type { Lifetime } from './lifetime.ts';
import type { Log } from './log.ts';
import { StartupError } from './startup-error.ts';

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

/** The outside database's address, or that of an embedded one started in the claimed folder. */
export async function provideDatabase({ config, log, lifetime }: Context): Promise<string> {
  if (config.MONGODB_URI) return config.MONGODB_URI;
  const binary = await findMongod(config.MONGOD_PATH);
  const embedded = await startEmbeddedDatabase(config.DATA_DIR, binary, log);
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
