import { randomBytes } from 'node:crypto';
import { mkdir, readdir, rm, truncate, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { migrate } from '#server/migrations/migrate.ts';
import { readConfig } from '#server/platform/runtime/config.ts';
import { freeMegabytes } from '#server/platform/runtime/disk.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { createMetrics } from '#server/platform/runtime/metrics.ts';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startProduct } from '#server/testing/product.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { restore } from '../restore.ts';
import { quietly, workbench } from '../testing/tools.ts';
import { openFolder } from './folder.ts';
import { createBackupCheck } from './service.ts';
import { readBackupStatus, recordBackup } from './status.ts';

const { newPath, database } = workbench();

const day = (number, hour = 12, minute = 0) => new Date(2030, 0, number, hour, minute);

async function installation({ isEmpty = false } = {}) {
  const made = await database();
  await migrate(made, { prepare: async () => undefined });
  if (!isEmpty) await made.db.collection('businesses').insertOne({ businessName: 'Bakery' });
  return { ...made, isReachable: async () => true };
}

function serverOn(data, settings = {}) {
  const config = readConfig({
    DATA_DIR: newPath(),
    BACKUP_DIR: newPath(),
    CONTACT_EMAIL: 'operator@example.com',
    ...settings,
  });
  const [mails, metrics, stopping] = [[], createMetrics(), new AbortController()];
  const mailer = { trySend: async (mail) => mails.push(mail) > 0 };
  const log = createLog('silent');
  const check = createBackupCheck(
    { config, log, database: data, mailer, metrics },
    stopping.signal,
  );
  return {
    folder: config.BACKUP_DIR,
    mails,
    stopping,
    metrics: () => metrics.registry.metrics(),
    check: (now) => check(() => now),
    files: async () => (await readdir(config.BACKUP_DIR).catch((): string[] => [])).toSorted(),
  };
}

test('makes one a night, keeps seven, and touches no other file', async () => {
  const data = await installation();
  const { folder, check, files } = serverOn(data);
  await check(day(1));
  const [first] = await files();
  await check(day(2, 2, 59));
  expect(await files()).toEqual([first]);

  const others = [
    `${first}.copy`,
    'vitrine-auto-00000000-2020-01-01T030000Z.tgz',
    'vitrine-backup-2020-01-01T030000Z.tgz.12345678.partial',
    'vitrine-format-1-2020-01-01T030000Z.tgz',
  ];
  for (const name of [...others, `${first}.12345678.partial`])
    await writeFile(join(folder, name), '');
  const made = [];
  for (let number = 2; number <= 9; number += 1) {
    await check(day(number, 3));
    made.push(basename((await readBackupStatus(data.db)).newest.path));
  }
  expect(await files()).toEqual([...others, ...made.slice(1)].toSorted());
});

test('a new installation makes none, and a restored one carries on with its own', async () => {
  const old = serverOn(await installation());
  await old.check(day(1));
  const [good] = await old.files();

  const data = await installation({ isEmpty: true });
  const fresh = serverOn(data, { BACKUP_DIR: old.folder });
  await fresh.check(day(2));
  await restore(join(old.folder, good), data.open, quietly);
  await fresh.check(day(1, 13));
  expect(await fresh.files()).toEqual([good]);
  expect(await data.db.collection('businesses').countDocuments()).toBe(1);
});

test('an archive or a lease from a clock that was ahead does not hold backups up', async () => {
  const data = await installation();
  const { check, files } = serverOn(data);
  await check(day(900));
  const [ahead] = await files();
  const until = new Date(Date.now() + 1e10);
  await data.db.collection('leases').insertOne({ _id: 'backup', holder: 'dead', until });
  for (let number = 1; number <= 7; number += 1) await check(day(number));
  expect(await files()).toHaveLength(7);
  expect(await files()).not.toContain(ahead);
});

test('of two servers with a disk each, one does the work', async () => {
  const data = await installation();
  const seenAt = new Date(Date.now() + 600_000);
  await data.db.collection('servers').insertMany([{ seenAt }, { seenAt }]);
  const servers = [serverOn(data), serverOn(data)];
  await Promise.all(servers.map(({ check }) => check(day(1))));
  expect((await Promise.all(servers.map(({ files }) => files()))).flat()).toHaveLength(1);
});

test('with no room above the reserve, the last good one stays', async () => {
  const data = await installation();
  const roomy = serverOn(data);
  for (const number of [1, 2, 3]) await roomy.check(day(number));
  const newest = (await roomy.files()).at(-1);

  const full = serverOn(data, { BACKUP_DIR: roomy.folder, DISK_RESERVE_MB: '1000000000' });
  await full.check(day(4));
  expect(await full.files()).toEqual([newest]);
  expect(full.mails[0].text).toMatch(/above its reserve/);
});

test('on a tight disk, large archives leave the shop room, and small ones stay', async () => {
  const folder = newPath();
  await mkdir(folder);
  const paths = [1, 2].map((night) => join(folder, `vitrine-auto-a-2020-01-0${night}T030000Z.tgz`));
  for (const path of paths) await writeFile(path, 'small');
  function withSpare(megabytes) {
    const DISK_RESERVE_MB = String(Math.floor(freeMegabytes(folder) - megabytes));
    const config = readConfig({ DATA_DIR: folder, BACKUP_DIR: folder, DISK_RESERVE_MB });
    return openFolder(config, 'a', day(1));
  }

  const large = 500 * MEGABYTE;
  await expect(withSpare(750).makeRoom(large, large)).rejects.toThrow(/lacks at least/);
  await withSpare(250).makeRoom(MEGABYTE, MEGABYTE);
  expect(await withSpare(500).surplus()).toEqual([]);
  for (const path of paths) await truncate(path, large);
  expect(await withSpare(500).surplus()).toEqual([paths[0]]);
});

test('a failure is mailed once, counted, and tried again after a pause', async () => {
  const server = serverOn(await installation());
  await writeFile(server.folder, 'A file, and no folder');
  for (const minute of [0, 0, 1, 2]) await server.check(day(1, 12, minute));
  expect(await server.metrics()).toMatch(/^vitrine_backup_failures_total 2$/m);
  expect(await server.metrics()).toMatch(/^vitrine_backup_failing 1$/m);
  expect(server.mails).toMatchObject([{ to: 'operator@example.com' }]);
  expect(server.mails[0].text).toContain(`Cannot make ${server.folder} (EEXIST). Set BACKUP_DIR`);

  await rm(server.folder);
  await server.check(day(1, 12, 3));
  expect(await server.files()).toHaveLength(1);
  expect(await server.metrics()).toMatch(/^vitrine_backup_failing 0$/m);
});

test('the folder that an unplugged drive leaves behind is not used', async () => {
  const data = await installation();
  const { folder, check, files, mails } = serverOn(data);
  await mkdir(folder);
  await recordBackup(data.db, { at: day(1), path: join(folder, 'a'), isOnDataDisk: false });
  await check(day(2));
  expect(await files()).toEqual([]);
  expect(mails[0].text).toMatch(/Connect that disk/);
});

test('a stop in the middle leaves nothing, and is no failure', async () => {
  const data = await installation();
  await data.db.collection('notes').insertOne({ bytes: randomBytes(3 * MEGABYTE) });
  const { check, files, stopping, mails } = serverOn(data);
  data.db.client.once('connectionCheckedOut', function stopOnceWriting() {
    void files().then((names) =>
      names.length > 0
        ? stopping.abort()
        : data.db.client.once('connectionCheckedOut', stopOnceWriting),
    );
  });
  await check(day(1));
  expect(stopping.signal.aborted).toBe(true);
  expect([await files(), mails]).toEqual([[], []]);
  expect(await data.db.collection('leases').countDocuments()).toBe(0);
});

test('the product backs up by itself soon after it starts', async () => {
  const product = await startProduct({ AUTOMATIC_BACKUPS: '' });
  try {
    await signUp(product.url);
    await eventually(() => expect(product.run.stderr).toContain('backup written'), 60_000);
    const folder = join(product.dataDir, 'backups');
    const { db, open } = await database();
    await restore(join(folder, (await readdir(folder))[0]), open, quietly);
    expect(await db.collection('businesses').countDocuments()).toBe(1);
  } finally {
    await product.dispose();
  }
}, 90_000);
