import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { PROJECT_ROOT } from './project-root.ts';

/** npm empties such a folder whenever it sees fit. */
export function isInNodeModules(path: string): boolean {
  return path.toLowerCase().split(sep).includes('node_modules');
}

/** An installed command is run from any folder, and has to find the same data from each. */
export function defaultDataDir(): string {
  if (!isInNodeModules(PROJECT_ROOT)) return 'data';
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local/share'), 'vitrine');
}

/** What the operator typed to run this, for messages that tell them what to type next. */
export function commandName(): string {
  const script = process.env.npm_lifecycle_event;
  if (script === 'start') return 'npm start --';
  return script === 'npx' ? 'npx vitrine' : 'vitrine';
}
