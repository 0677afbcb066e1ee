import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { diskIsFull, makePrivateFolder, unusable } from '../../runtime/data-folder.ts';
import { DATABASE_RESERVE_MB, freeMegabytes } from '../../runtime/disk.ts';
import type { Log } from '../../runtime/log.ts';
import { messageOf, StartupError } from '../../runtime/startup-error.ts';
import { keyFileIn, loadCredentials, saveUri, type Credentials } from './credentials.ts';
import { Mongod, type MongodOptions } from './mongod.ts';
import { prepareReplicaSet, stopOrphan } from './replica-set.ts';
import { databaseFolderIn, saveSeries, WrongSeries } from './series.ts';

const FOLDER_WAIT_MS = 30_000;
const RESTART_DELAY_MS = 2000;

export interface EmbeddedDatabase {
  uri: string;
  stop: () => Promise<void>;
}

/** A one-member replica set under `dataDir`, which the caller has locked. Restarted if it dies. */
export async function startEmbeddedDatabase(
  dataDir: string,
  binary: string,
  log: Log,
): Promise<EmbeddedDatabase> {
  const folder = await makePrivateFolder(databaseFolderIn(dataDir)).catch((error: unknown) => {
    throw unusable(dataDir, error);
  });
  const credentials = await loadCredentials(dataDir);

  let port = await getPort({ port: credentials.port, host: '127.0.0.1' });
  if (port !== credentials.port) {
    await stopOrphan(credentials);
    port = await getPort({ host: '127.0.0.1' });
  }
  const uri = await saveUri(dataDir, credentials.password, port);
  const options = { binary, folder, keyFile: keyFileIn(dataDir), port };

  let isStopping = false;
  let running: Promise<Mongod | undefined> = Promise.resolve(await launchAndWatch());

  async function launchAndWatch(): Promise<Mongod> {
    const mongod = await launch(options, credentials);
    mongod.mongodProcess?.once('close', () => {
      if (isStopping) return;
      log.error({ reason: mongod.complaint }, 'mongod stopped; starting it again');
      running = relaunch();
    });
    return mongod;
  }

  async function relaunch(): Promise<Mongod | undefined> {
    while (!isStopping) {
      try {
        return await launchAndWatch();
      } catch (error) {
        log.error({ reason: messageOf(error) }, 'mongod did not start; trying again');
        await sleep(RESTART_DELAY_MS);
      }
    }
    return undefined;
  }

  return {
    uri,
    async stop() {
      isStopping = true;
      await (await running)?.stop();
    },
  };
}

async function launch(options: MongodOptions, credentials: Credentials): Promise<Mongod> {
  const deadline = Date.now() + FOLDER_WAIT_MS;
  for (;;) {
    const mongod = new Mongod(options);
    try {
      await mongod.start();
      await saveSeries(options.folder, await prepareReplicaSet(options.port, credentials));
      return mongod;
    } catch (error) {
      await mongod.stop();
      if (mongod.neededSeries)
        throw new WrongSeries(options.binary, options.folder, mongod.neededSeries);
      // The mongod of a killed server holds the folder until it has shut down.
      if (!mongod.complaint?.includes('DBPathInUse') || Date.now() > deadline) {
        if (freeMegabytes(options.folder) < DATABASE_RESERVE_MB) throw diskIsFull(options.folder);
        throw new StartupError(
          `MongoDB did not start (${mongod.complaint ?? messageOf(error)}). Check that ${options.binary} ` +
            `runs here, or set MONGOD_PATH or MONGODB_URI.`,
          { cause: error },
        );
      }
      await sleep(250);
    }
  }
}
