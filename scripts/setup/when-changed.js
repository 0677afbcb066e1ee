import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from './run.js';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!statSync(path).isDirectory()) return /\.test\.tsx?$/.test(path) ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/**
 * Runs a step unless it has finished before with the same inputs. Contents are compared, since a
 * checkout changes every file's date.
 *
 * @param {{ inputs: string[], stamp: string }} paths From the project's root.
 * @param {() => void} step
 * @returns {void}
 */
export function whenChanged({ inputs, stamp }, step) {
  const hash = createHash('sha256').update(process.platform + process.arch);
  for (const file of inputs.flatMap((input) => filesAt(join(ROOT, input)))) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  const fingerprint = hash.digest('hex');

  const stampFile = join(ROOT, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === fingerprint) return;
  rmSync(stampFile, { force: true });
  step();
  writeFileSync(stampFile, fingerprint);
}
