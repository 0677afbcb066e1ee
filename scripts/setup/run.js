// The files in this folder run before anything is installed, so they are plain JavaScript.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs npm in the project with its output showing, and ends this process if it fails.
 *
 * @param {string[]} args
 * @param {string} remedy
 * @returns {void}
 */
export function runNpm(args, remedy) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  // An npm that runs this script hands its own flags down, as in `npm pack --dry-run`.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  if (spawnSync('npm', args, { env, cwd: ROOT, stdio: 'inherit', shell }).status === 0) return;
  console.error(remedy);
  process.exit(1);
}

/**
 * Loads one of the TypeScript tasks into this process.
 *
 * @param {string} name
 * @returns {Promise<void>}
 */
export async function runTask(name) {
  const { register } = await import('tsx/esm/api');
  register();
  await import(`../tasks/${name}.ts`);
}
