import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { loadConfig, SETTING_NAMES } from '#server/platform/runtime/config.ts';
import { isInNodeModules } from '#server/platform/runtime/installation.ts';
import { PROJECT_ROOT } from '#server/platform/runtime/project-root.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import type { ServicePlan } from './unit.ts';

/** Besides the settings, these decide where things are found and what is trusted. */
const SURROUNDINGS = [
  'MONGODB_URI_FILE',
  'XDG_DATA_HOME',
  'XDG_CACHE_HOME',
  'NODE_EXTRA_CA_CERTS',
  'LD_LIBRARY_PATH',
  'TZ',
];
const SECRET = /^(MONGODB_URI|SMTP_URL)$|SECRET|PASSWORD|TOKEN/;

export interface Account {
  name: string;
  uid: number;
  gid: number;
  home: string;
}

export function accountOf(chosen: string | undefined): Account {
  const { username, uid, gid } = userInfo();
  const name = chosen ?? (uid === 0 ? process.env.SUDO_USER : undefined) ?? username;
  if (name === username) return { name, uid, gid, home: homedir() };
  try {
    const entry = execFileSync('getent', ['passwd', '--', name], { timeout: 10_000 });
    const [found = name, , id, group, , home = ''] = entry.toString().split(':');
    return { name: found, uid: Number(id), gid: Number(group), home };
  } catch {
    throw new StartupError(`This machine has no user called ${name}. Name one with --user.`);
  }
}

/** This Node first, and none of the folders that npm adds while it runs a script. */
function searchPath(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const lasting = folders.filter((folder) => isAbsolute(folder) && !isInNodeModules(folder));
  return [...new Set([dirname(process.execPath), ...lasting])].join(delimiter);
}

/** How the server would run from here, and the settings that its unit must not show. */
export function planService(
  chosenUser: string | undefined,
  secretsFile: string,
): { plan: ServicePlan; secrets: Record<string, string> } {
  const account = accountOf(chosenUser);
  const environment: Record<string, string> = { HOME: account.home, PATH: searchPath() };
  const secrets: Record<string, string> = {};
  // Taken before .env is read. The service reads that itself, so later edits to it still count.
  for (const name of [...SETTING_NAMES, ...SURROUNDINGS]) {
    const value = process.env[name]?.trim();
    if (value !== undefined) (SECRET.test(name) ? secrets : environment)[name] = value;
  }

  // Under sudo the default data folder would otherwise be root's.
  process.env.HOME = account.home;
  const { DATA_DIR, BACKUP_DIR, PORT } = loadConfig();
  const owner = statSync(DATA_DIR, { throwIfNoEntry: false })?.uid ?? account.uid;
  if (owner !== account.uid) {
    throw new StartupError(
      `The service would run as ${account.name}, but ${DATA_DIR} belongs to user ${owner}. Name its owner with --user, or hand the folder over with chown -R.`,
    );
  }

  const plan: ServicePlan = {
    user: account.name,
    node: process.execPath,
    script: join(
      PROJECT_ROOT,
      'scripts',
      isInNodeModules(PROJECT_ROOT) ? 'vitrine.js' : 'start.js',
    ),
    workingFolder: process.cwd(),
    dataFolder: DATA_DIR,
    backupFolder: BACKUP_DIR,
    port: PORT,
    environment,
    secretsFile: Object.keys(secrets).length > 0 ? secretsFile : undefined,
  };
  return { plan, secrets };
}
