import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { programsFolder } from '#server/platform/runtime/programs/conda.ts';

const RELEASED_COMMIT = '3dca476';

/** Builds the released commit, once, and gives the path of its main script. */
export function buildReleased() {
  const folder = join(programsFolder(), `release-${RELEASED_COMMIT}`);
  const stamp = join(folder, '.built');
  const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' });

  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    if (run('.', 'git', 'rev-parse', '--is-shallow-repository').trim() === 'true')
      run('.', 'git', 'fetch', '--unshallow');
    run('.', 'git', 'archive', '--output', join(folder, 'source.tar'), RELEASED_COMMIT);
    run(folder, 'tar', 'xf', 'source.tar');
    run(folder, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--prefer-offline');
    run(folder, 'npm', 'run', 'build');
    writeFileSync(stamp, '');
  }
  return join(folder, 'dist/server/main.js');
}
