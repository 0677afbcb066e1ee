import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import getPort from 'get-port';
import { launch, makeTempFolder } from '../../testing/product.ts';

// Each stand-in mongod says which one it is and gives up, so the error tells which was chosen.
const mongodCalled = (name) =>
  `#!/bin/sh\n[ "$1" = --version ] || { echo "this is ${name}"; exit 1; }\necho "db version v8.0.0"\n`;
let folder;

beforeEach(async () => {
  folder = await makeTempFolder();
  await mkdir(join(folder, 'bin'));
});
afterEach(() => rm(folder, { recursive: true }));

async function install(path, script) {
  await writeFile(join(folder, path), script, { mode: 0o755 });
  return join(folder, path);
}

async function installCondaClient() {
  const packaged = await install('packaged', mongodCalled('conda'));
  await install(
    'bin/micromamba',
    `#!/bin/sh\necho "$@" >> ${folder}/calls\n/bin/mkdir -p "$5/bin" && /bin/cp ${packaged} "$5/bin/mongod"\n`,
  );
}

async function start(settings = {}) {
  const run = launch({
    PORT: await getPort(),
    PATH: join(folder, 'bin'),
    HOME: folder,
    XDG_CACHE_HOME: join(folder, 'cache'),
    DATA_DIR: join(folder, 'data'),
    MONGOD_PATH: '',
    MONGOMS_RUNTIME_DOWNLOAD: 'false',
    ...settings,
  });
  await run.exited;
  return run;
}

test('prefers the setting to PATH, and PATH to conda-forge', async () => {
  await installCondaClient();
  await install('bin/mongod', mongodCalled('PATH'));
  const MONGOD_PATH = await install('chosen', mongodCalled('the setting'));

  expect((await start({ MONGOD_PATH })).stderr).toContain('this is the setting');
  expect((await start()).stderr).toContain('this is PATH');
});

test('installs from conda-forge once, and says that it is doing so', async () => {
  await installCondaClient();
  const first = await start();
  expect(first.stdout).toContain('Installing mongod from conda-forge');
  expect(first.stderr).toContain('this is conda');

  expect((await start()).stderr).toContain('this is conda');
  const calls = (await readFile(join(folder, 'calls'), 'utf8')).trim().split('\n');
  expect(calls).toEqual([expect.stringContaining('--channel conda-forge mongodb=8.0')]);
});

test('says in one message what to install when nothing works', async () => {
  const { stderr } = await start();
  expect(stderr).toMatch(/^MongoDB was not found: .*Install MongoDB 8\.0 or micromamba.*\n$/);
});
