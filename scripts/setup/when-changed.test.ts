import { execFileSync } from 'node:child_process';
import { cp, mkdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { makeTempFolder } from '#server/testing/product.ts';

let project;

// A copy of the set-up scripts takes the folder that it is in for the project.
beforeEach(async () => {
  project = await makeTempFolder();
  await cp('scripts/setup', join(project, 'scripts/setup'), { recursive: true });
  await writeFile(join(project, 'package.json'), '{ "type": "module" }');
  await mkdir(join(project, 'source'));
  await writeFile(join(project, 'source/a.ts'), 'one');
});
afterEach(() => rm(project, { recursive: true }));

function prepare(step = `console.log('ran')`) {
  const script = `import { whenChanged } from './scripts/setup/when-changed.js';
    whenChanged({ inputs: ['source'], stamp: 'stamp' }, () => ${step});`;
  const options = { cwd: project, input: script, stdio: 'pipe' } as const;
  return String(execFileSync(process.execPath, ['--input-type=module'], options)).trim();
}

test('a step runs again only when the content of its inputs changes', async () => {
  expect(prepare()).toBe('ran');
  await utimes(join(project, 'source/a.ts'), 0, 0);
  expect(prepare()).toBe('');
  await writeFile(join(project, 'source/a.ts'), 'two');
  expect(prepare()).toBe('ran');
});

test('a step that failed runs again, even once its inputs are back as they were', async () => {
  prepare();
  await writeFile(join(project, 'source/a.ts'), 'broken');
  expect(() => prepare('process.exit(1)')).toThrow('Command failed');
  await writeFile(join(project, 'source/a.ts'), 'one');
  expect(prepare()).toBe('ran');
});
