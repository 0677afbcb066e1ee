import { mkdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { freePort, launch, makeTempFolder, startProduct } from '#server/testing/product.ts';
import { canOpen } from './series.ts';

// Each stand-in mongod says which one it is and gives up, so the error tells which was chosen.
const mongodCalled = (name, series = '8.0') =>
  `#!/bin/sh\n[ "$1" = --version ] || { echo "this is ${name}"; exit 1; }\necho "db version v${series}.0"\n`;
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
    PORT: await freePort(),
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

async function keepData(series?) {
  await mkdir(join(folder, 'data/mongodb'), { recursive: true });
  await install('data/mongodb/WiredTiger', '');
  if (series) await install('data/mongodb/vitrine.series', series);
}
const condaCalls = () => readFile(join(folder, 'calls'), 'utf8');

test.each([
  ['8.0', '8.0', true],
  ['8.0', '7.0', true],
  ['8.3', '8.0', true],
  ['8.0', '6.0', false],
  ['7.0', '8.0', false],
  ['8.3', '7.0', false],
  ['8.0', '8.3', false],
  ['', '8.0', false],
])('mongod %s opens %s data: %s', (program, data, expected) => {
  expect(canOpen(program, data)).toBe(expected);
});

test('passes over a mongod on PATH that is too old for new data, or does not run', async () => {
  await installCondaClient();
  for (const script of [mongodCalled('PATH', '6.0'), '#!/bin/sh\nexit 132\n']) {
    await install('bin/mongod', script);
    expect((await start()).stderr).toMatch(/^MongoDB did not start \(this is conda/);
  }
});

test('takes the series that is recorded with the data, from PATH or else from conda', async () => {
  await installCondaClient();
  await keepData('6.0');
  await install('bin/mongod', mongodCalled('PATH', '6.0'));
  expect((await start()).stderr).toContain('this is PATH');

  await install('bin/mongod', mongodCalled('PATH', '8.0'));
  expect((await start()).stderr).not.toContain('this is PATH');
  expect(await condaCalls()).toContain('mongodb=6.0');
});

test('with no record, asks the mongod on PATH and fetches the series that it names', async () => {
  // From mongod 8.0.23, started on data of 6.0.
  const error =
    'UPGRADE PROBLEM: Invalid featureCompatibilityVersion document in admin.system.version: ' +
    '{ _id: "featureCompatibilityVersion", version: "6.0" }.';
  const line = JSON.stringify({ s: 'F', msg: 'Wrong mongod version', attr: { error } });
  const MONGOD_PATH = await install(
    'bin/mongod',
    `#!/bin/sh\nprintf '%s\\n' '${line}' 'a stack trace'\nexit 62\n`,
  );
  await installCondaClient();
  await keepData();

  expect((await start({ MONGOD_PATH })).stderr).toMatch(/^The data in .* is for MongoDB 6\.0/);
  expect((await start()).stderr).toContain('this is conda');
  expect(await condaCalls()).toContain('mongodb=6.0');
});

test('data with no record opens whole behind a mongod that fails, and gains its record', async () => {
  await install('bin/mongod', mongodCalled('PATH', '6.0'));
  await mkdir(join(folder, 'later'));
  await symlink(process.env.MONGOD_PATH!, join(folder, 'later/mongod'));
  const PATH = [join(folder, 'bin'), join(folder, 'later')].join(':');
  const product = await startProduct({ PATH, MONGOD_PATH: '', FFMPEG_PATH: 'none' });
  try {
    const owner = await signUp(product.url);
    const record = join(product.dataDir, 'mongodb/vitrine.series');
    await product.stop();
    await rm(record);

    await product.start();
    expect((await owner.feed()).id).toBe(owner.feedId);
    expect(await readFile(record, 'utf8')).toMatch(/^\d+\.\d+\n$/);
  } finally {
    await product.dispose();
  }
});

test('says in one message what to install when nothing works', async () => {
  const { stderr } = await start();
  expect(stderr).toMatch(/^MongoDB was not found: .*Install MongoDB 8\.0 or micromamba.*\n$/);
});
