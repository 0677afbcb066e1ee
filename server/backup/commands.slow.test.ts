import { spawnSync } from 'node:child_process';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { NEWEST_DATA_FORMAT } from '#server/migrations/migrate.ts';
import { createClient, signUp } from '../testing/client.ts';
import { freePort, launch } from '../testing/product.ts';
import { backUp } from './backup.ts';
import { destinationFor } from './commands.ts';
import { restore } from './restore.ts';
import { expectAnswers, fixtureOf, recordedIn } from './testing/fixture.ts';
import { quietly, workbench } from './testing/tools.ts';

const { newPath, database, server } = workbench();

async function command(settings, ...words) {
  const run = launch(settings, words);
  expect({ exitCode: await run.exited, stderr: run.stderr }).toEqual({ exitCode: 0, stderr: '' });
  return run.stdout;
}

test('a name that ends in a slash means a folder, even one that is missing', () => {
  const missing = newPath();
  expect(dirname(destinationFor(`${missing}/`))).toBe(missing);
  expect(destinationFor(missing)).toBe(missing);
});

test('restores the first format into a new data folder, and backs that up as it runs', async () => {
  const settings = { PORT: await freePort(), DATA_DIR: newPath() };
  const folder = newPath();
  await mkdir(folder);
  await command(settings, 'restore', resolve(fixtureOf(1).archive));

  const product = launch(settings);
  let output;
  try {
    await product.ready();
    await expectAnswers(expect, `http://127.0.0.1:${settings.PORT}`, recordedIn(1));
    output = await command(settings, 'backup', folder);
  } finally {
    await product.signal('SIGINT');
  }

  const names = await readdir(folder);
  expect(names).toEqual([expect.stringMatching(/^vitrine-backup-[\dT-]+Z\.tgz$/)]);
  const path = join(folder, names[0]);
  expect(output).toContain(`Wrote ${path}`);
  expect((await stat(path)).mode & 0o777).toBe(0o600);

  const outside = await database();
  await restore(path, outside.open, quietly);
  await expectAnswers(expect, (await server(outside.uri)).url, recordedIn(1));

  // A limit on the size of files stands in for a full disk.
  const backup = [process.execPath, resolve('dist/server/main.js'), 'backup', 'second'];
  const full = spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...backup], {
    cwd: folder,
    env: { MONGODB_URI: outside.uri },
    encoding: 'utf8',
  });
  expect(full).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Cannot write .*room/) });
  expect(await readdir(folder)).toEqual(names);
}, 120_000);

test('a restore voids reset links, and lists the tokens and invitations that work again', async () => {
  const old = await server((await database()).uri);
  const owner = await signUp(old.url);
  const { id } = await owner.ok('POST', '/api/tokens', { name: 'Till' });
  await owner.ok('POST', '/api/invitations', { role: 'editor', email: 'kim@example.com' });
  const token = await old.services.accounts.credentials.beginReset(owner.email);
  const path = newPath();
  await backUp(old.db, path, quietly);
  await owner.ok('DELETE', `/api/tokens/${id}`);

  const { uri } = await database();
  const output = await command({ MONGODB_URI: uri }, 'restore', path);
  expect(output).toContain(`${owner.businessName}: the API token “Till”`);
  expect(output).toContain(`${owner.businessName}: the invitation to kim@example.com`);
  const visitor = createClient((await server(uri)).url);
  expect((await visitor.request('POST', '/api/auth/reset/check', { token })).status).toBe(400);
});

for (let dataFormat = 2; dataFormat <= NEWEST_DATA_FORMAT; dataFormat += 1) {
  test(`restores a backup of data format ${dataFormat}`, async () => {
    const { uri, open } = await database();
    await restore(fixtureOf(dataFormat).archive, open, quietly);
    await expectAnswers(expect, (await server(uri)).url, recordedIn(dataFormat));
  });
}
