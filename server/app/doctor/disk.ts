import { existsSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Config } from '#server/platform/runtime/config.ts';
import { DATABASE_RESERVE_MB, freeMegabytes } from '#server/platform/runtime/disk.ts';
import { isInNodeModules } from '#server/platform/runtime/installation.ts';
import { defect, ok, warning, type Finding } from './finding.ts';

/** What the largest upload needs while it is taken in. */
const UPLOAD_ROOM_MB = 500;

/** A folder that is not there yet will be made inside this one. */
export function nearestExisting(path: string): string {
  return existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path));
}

export async function canWriteIn(folder: string): Promise<boolean> {
  const existing = nearestExisting(folder);
  try {
    await access(existing, constants.W_OK | constants.X_OK);
    return (await stat(existing)).isDirectory();
  } catch {
    return false;
  }
}

function checkRoom({ DATA_DIR, DISK_RESERVE_MB, MONGODB_URI }: Config): Finding {
  const reserveMb = DISK_RESERVE_MB ?? (MONGODB_URI ? 0 : DATABASE_RESERVE_MB);
  const freeMb = Math.floor(freeMegabytes(nearestExisting(DATA_DIR)));
  const text = `${freeMb} MB is free, and the reserve is ${reserveMb} MB.`;
  const remedy = 'Free some space on that disk, and delete nothing of the database’s.';
  if (freeMb < reserveMb) return defect(`${text} Edits and orders are refused.`, remedy);
  if (freeMb < reserveMb + UPLOAD_ROOM_MB) return warning(`${text} A video may not fit.`, remedy);
  return ok(text);
}

export async function checkDisk(config: Config): Promise<Finding[]> {
  const { DATA_DIR } = config;
  if (isInNodeModules(DATA_DIR)) {
    return [
      defect(`${DATA_DIR} is inside node_modules, which npm erases.`, 'Set DATA_DIR elsewhere.'),
    ];
  }
  if (!(await canWriteIn(DATA_DIR))) {
    const remedy = 'Run this as the user that runs Vitrine, or set DATA_DIR to another folder.';
    return [defect(`You cannot write to the data folder, ${DATA_DIR}.`, remedy)];
  }
  const folder = existsSync(DATA_DIR)
    ? ok(`You can write to the data folder, ${DATA_DIR}.`)
    : warning(
        `There is no data folder at ${DATA_DIR} yet.`,
        'The first start makes it. If Vitrine has run before, use the same user, folder and DATA_DIR.',
      );
  return [folder, checkRoom(config)];
}
