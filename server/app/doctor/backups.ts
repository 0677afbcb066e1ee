import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { readBackupStatus } from '#server/backup/automatic/status.ts';
import { backupFolder } from '#server/backup/backup.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { ifRunning } from './database.ts';
import { canWriteIn, nearestExisting } from './disk.ts';
import { defect, ok, warning, type Finding } from './finding.ts';

const HOUR_MS = 60 * 60_000;
/** By then a night has been missed. */
const OVERDUE_HOURS = 36;

/** The files are the proof: the database's record outlives one that was deleted. */
async function checkNewest(folder: string): Promise<Finding> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const archives = names.filter((name) => /^vitrine-auto-.*\.tgz$/.test(name));
  const files = await Promise.all(archives.map((name) => stat(join(folder, name))));
  const remedy = 'A running server makes one soon after it has a business. If not, read its log.';
  if (files.length === 0) return warning(`There is no automatic backup in ${folder}.`, remedy);
  const newest = Math.max(...files.map(({ mtimeMs }) => mtimeMs));
  const hours = Math.max(0, Math.round((Date.now() - newest) / HOUR_MS));
  const text = `The newest automatic backup in ${folder} is ${hours} h old.`;
  return hours < OVERDUE_HOURS ? ok(text) : warning(text, remedy);
}

async function sharesDisk(one: string, other: string): Promise<boolean> {
  return (await stat(nearestExisting(one))).dev === (await stat(nearestExisting(other))).dev;
}

export async function checkBackups(config: Config): Promise<Finding[]> {
  if (config.AUTOMATIC_BACKUPS === 'off') {
    const remedy = 'Unset AUTOMATIC_BACKUPS, unless you back up by other means.';
    return [warning('Automatic backups are off.', remedy)];
  }
  const folder = backupFolder(config);
  if (!(await canWriteIn(folder))) {
    return [defect(`You cannot write to ${folder}.`, 'Set BACKUP_DIR to a folder that you can.')];
  }

  const findings = [await checkNewest(folder)];
  // A database that cannot be reached has a finding of its own.
  const status = await ifRunning(config, ({ db }) => readBackupStatus(db)).catch(() => undefined);
  if (status?.failure) findings.push(defect('The last backup failed.', status.failure.reason));
  if (!config.MONGODB_URI && (await sharesDisk(folder, config.DATA_DIR))) {
    const remedy = 'Set BACKUP_DIR to another disk, or copy the archives off this machine.';
    findings.push(warning('Backups are on the data’s disk, and would be lost with it.', remedy));
  }
  return findings;
}
