import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PROJECT_ROOT } from '#server/platform/runtime/project-root.ts';
import { codeOf, StartupError } from '#server/platform/runtime/startup-error.ts';

export const UNIT = 'vitrine.service';
export const UNITS_FOLDER = '/etc/systemd/system';

export interface InstalledService {
  unitFile: string;
  user: string;
  node: string;
  script: string;
  workingFolder: string;
  /** With the secrets. */
  environment: Record<string, string>;
}

const forShell = (word: string): string =>
  /^[\w/.=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Plain sudo would drop the shell's settings, may find another Node, and would build as root. */
export function sudoCommand(): string {
  const words = [
    process.execPath,
    join(PROJECT_ROOT, 'scripts/vitrine.js'),
    ...process.argv.slice(2),
  ];
  return `sudo -E env "PATH=$PATH" ${words.map(forShell).join(' ')}`;
}

const wordsIn = (line: string): string[] =>
  (line.match(/(?:"(?:\\.|[^"\\])*"|[^\s"])+/g) ?? []).map((word) =>
    word.replace(/\\(.)|"/g, '$1'),
  );

function linesIn(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split('\n');
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EACCES'
        ? `You may not read ${path}, which holds the service’s settings. Run this instead:\n\n  ${sudoCommand()}`
        : `The service needs ${path}, which cannot be read (${String(codeOf(error))}). Put it back, or delete ${UNIT} and install the service again.`,
    );
  }
}

/** Reads back what `unit.ts` writes. */
export function readInstalled(folder: string): InstalledService | undefined {
  const unitFile = resolve(folder, UNIT);
  if (!existsSync(unitFile)) return undefined;
  const lines = linesIn(unitFile);
  const valuesOf = (key: string): string[] =>
    lines
      .filter((line) => line.startsWith(`${key}=`))
      .map((line) => line.slice(key.length + 1).replaceAll('%%', '%'));

  const environment: Record<string, string> = {};
  const assignments = [...valuesOf('Environment'), ...valuesOf('EnvironmentFile').flatMap(linesIn)];
  for (const word of assignments.flatMap(wordsIn)) {
    const [, name, value = ''] = /^(\w+)=(.*)$/.exec(word) ?? [];
    if (name) environment[name] = value;
  }
  const command = wordsIn(valuesOf('ExecStart').join(' ').replaceAll('$$', '$'));
  const [node = '', script = ''] = command.slice(-2);
  const [user = 'root'] = valuesOf('User');
  const [workingFolder = '/'] = valuesOf('WorkingDirectory');
  return { unitFile, user, node, script, workingFolder, environment };
}
