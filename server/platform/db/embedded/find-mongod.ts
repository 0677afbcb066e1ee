import { MongoBinary } from 'mongodb-memory-server';
import { programsFolder } from '../../runtime/programs/conda.ts';
import { findProgram } from '../../runtime/programs/find-program.ts';
import { withProgress } from '../../runtime/programs/progress.ts';
import { runProgram } from '../../runtime/programs/run-program.ts';
import { messageOf, StartupError } from '../../runtime/startup-error.ts';
import { canOpen } from './series.ts';

// The series that Vitrine is tested with. A new folder counts as holding data of it.
const SERIES = '8.0';
const DOWNLOAD_VERSION = `${SERIES}.23`;
const VERSION_TIME_LIMIT_MS = 30_000;

/** Gives nothing for a program that does not run here, as on too old a processor. */
async function seriesOf(binary: string): Promise<string | undefined> {
  const printing = runProgram(binary, ['--version'], { timeLimitMs: VERSION_TIME_LIMIT_MS });
  return /db version v(\d+\.\d+)/.exec(await printing.catch(() => ''))?.[1];
}

/** The configured mongod, or one that can open data of this series. */
export async function findMongod(
  configuredPath: string | undefined,
  dataSeries = SERIES,
): Promise<string> {
  const series = canOpen(SERIES, dataSeries) ? SERIES : dataSeries;
  try {
    return await findProgram({
      name: 'mongod',
      setting: { name: 'MONGOD_PATH', value: configuredPath },
      condaPackage: `mongodb=${series}`,
      accepts: async (path) => canOpen((await seriesOf(path)) ?? '', dataSeries),
    });
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const downloaded = series === SERIES && (await download().catch(() => undefined));
    if (downloaded) return downloaded;
    throw new StartupError(
      `MongoDB was not found: no mongod on PATH opens ${dataSeries} data, ${messageOf(error)}, and ` +
        `it could not be downloaded. Install MongoDB ${series} or micromamba, or set MONGOD_PATH or MONGODB_URI.`,
    );
  }
}

function download(): Promise<string> {
  return withProgress(`Fetching MongoDB ${DOWNLOAD_VERSION} unless it is cached`, () =>
    MongoBinary.getPath({ version: DOWNLOAD_VERSION, downloadDir: programsFolder() }),
  );
}
