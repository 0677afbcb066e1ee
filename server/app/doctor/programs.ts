import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { programsFolder } from '#server/platform/runtime/programs/conda.ts';
import { runProgram } from '#server/platform/runtime/programs/run-program.ts';

const TIME_LIMIT_MS = 15_000;

/** The copies that the server would choose from. Unlike its own search, this installs nothing. */
export async function copiesOf(name: string, setting: string | undefined): Promise<string[]> {
  const onPath = (await which(setting ?? name, { all: true, nothrow: true })) ?? [];
  if (setting) return onPath.slice(0, 1);
  const fetched = (await readdir(programsFolder()).catch(() => [])).flatMap((entry) => {
    const path = join(programsFolder(), entry);
    if (entry.startsWith(`${name}-`) && which.sync(path, { nothrow: true })) return [path];
    const program = join(path, 'bin', name);
    return existsSync(join(path, '.finished')) && existsSync(program) ? [program] : [];
  });
  return [...onPath, ...fetched];
}

/** Gives nothing for a program that is missing or fails. */
export function outputOf(path: string, ...args: string[]): Promise<string | undefined> {
  return runProgram(path, args, { timeLimitMs: TIME_LIMIT_MS }).catch(() => undefined);
}
