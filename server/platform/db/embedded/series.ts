import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../../runtime/startup-error.ts';
import { readIfPresent, writePrivately } from './credentials.ts';

// Inside the database's folder, so that it is copied and deleted with the data.
const seriesFileIn = (folder: string): string => join(folder, 'vitrine.series');

export const databaseFolderIn = (dataDir: string): string => join(dataDir, 'mongodb');

export const hasData = (folder: string): boolean => existsSync(join(folder, 'WiredTiger'));

/** The MongoDB series that the data is written for, such as 8.0. Early releases kept no record. */
export async function readSeries(folder: string): Promise<string | undefined> {
  return (await readIfPresent(seriesFileIn(folder)))?.match(/^\d+\.\d+$/)?.[0];
}

export async function saveSeries(folder: string, series: string): Promise<void> {
  if (series !== (await readSeries(folder))) await writePrivately(seriesFileIn(folder), series);
}

/** mongod opens data of its own series, and of the last x.0 before it. */
export function canOpen(programSeries: string, dataSeries: string): boolean {
  const [major = 0, minor] = programSeries.split('.').map(Number);
  return [programSeries, `${minor === 0 ? major - 1 : major}.0`].includes(dataSeries);
}

/** mongod has looked at the data, left it as it was, and said which series it needs. */
export class WrongSeries extends StartupError {
  readonly series: string;

  constructor(binary: string, folder: string, series: string) {
    super(
      `The data in ${folder} is for MongoDB ${series}, and ${binary} cannot open it. ` +
        `Set MONGOD_PATH to a mongod ${series}, or leave it unset.`,
    );
    this.series = series;
  }
}
