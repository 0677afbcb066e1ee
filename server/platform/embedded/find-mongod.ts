import { MongoBinary } from 'mongodb-memory-server';
import { programsFolder } from '../programs/conda.ts';
import { findProgram } from '../programs/find-program.ts';
import { withProgress } from '../programs/progress.ts';
import { messageOf, StartupError } from '../startup-error.ts';

// Pinned, because mongod opens only data from its own series or the one before.
const SERIES = '8.0';
const DOWNLOAD_VERSION = `${SERIES}.23`;

export async function findMongod(configuredPath: string | undefined): Promise<string> {
  try {
    return await findProgram({
      name: 'mongod',
      setting: { name: 'MONGOD_PATH', value: configuredPath },
      condaPackage: `mongodb=${SERIES}`,
    });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    return download(messageOf(error));
  }
}

async function download(whyNotConda: string): Promise<string> {
  try {
    return await withProgress(`Fetching MongoDB ${DOWNLOAD_VERSION} unless it is cached`, () =>
      MongoBinary.getPath({ version: DOWNLOAD_VERSION, downloadDir: programsFolder() }),
    );
  } catch {
    throw new StartupError(
      `MongoDB was not found: mongod is not on PATH, ${whyNotConda}, and the download failed. ` +
        `Install MongoDB ${SERIES} or micromamba, or set MONGOD_PATH or MONGODB_URI.`,
    );
  }
}
