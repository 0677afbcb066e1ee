import { spawnSync } from 'node:child_process';
import { cp, mkdir, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import which from 'which';
import { signUp } from '#server/testing/client.ts';
import { freePort, launch, MAIN, makeTempFolder } from '#server/testing/product.ts';
import { readInstalled } from './installed.ts';

const AWKWARD = `it's 100% "my" $HOME %h`;
const onLinux = process.platform === 'linux' ? describe : describe.skip;
const asRoot = process.getuid?.() === 0 ? onLinux : describe.skip;
const withSystemd = which.sync('systemd-analyze', { nothrow: true }) ? onLinux : describe.skip;
let root, units, cwd;

beforeEach(async () => {
  root = await makeTempFolder();
  units = join(root, 'units');
  cwd = join(root, AWKWARD);
  await Promise.all([units, cwd].map((folder) => mkdir(folder)));
});
afterEach(() => rm(root, { recursive: true, force: true, maxRetries: 10 }));

/** Always with a stand-in for systemctl, so that nothing is enabled on this machine. */
async function service(settings, words = [], { script = MAIN, answer = 'echo Version=252' } = {}) {
  const standIn = `#!/bin/sh\necho "$@" >> ${root}/calls\n${answer}\n`;
  await writeFile(join(root, 'systemctl'), standIn, { mode: 0o755 });
  const run = launch(
    { PATH: `${root}:${process.env.PATH}`, DATA_DIR: join(cwd, 'data'), ...settings },
    ['service', '--folder', units, ...words],
    { command: [process.execPath, script], cwd },
  );
  return { exitCode: await run.exited, stdout: run.stdout, stderr: run.stderr };
}

/** Has systemd check the unit, and gives the values that it read for a field. */
function verify() {
  const analyse = (SYSTEMD_LOG_LEVEL) =>
    spawnSync('systemd-analyze', ['verify', join(units, 'vitrine.service')], {
      encoding: 'utf8',
      env: { ...process.env, SYSTEMD_LOG_LEVEL },
      maxBuffer: Infinity,
    });
  const { status, stderr } = analyse('info');
  // It only warns of a line that it ignores. The machine's own units may have warnings too.
  expect(stderr).not.toContain('vitrine');
  expect(status).toBe(0);
  const { stdout } = analyse('debug');
  return (field) =>
    [...stdout.matchAll(new RegExp(`^\\s*${field}: (.*)$`, 'gm'))].map(([, value]) => value);
}

/** The built product, laid out as npm installs it. */
async function installPackage() {
  const folder = join(cwd, 'node_modules/vitrine');
  for (const path of ['package.json', 'scripts/vitrine.js', 'scripts/setup', 'dist/server']) {
    await cp(path, join(folder, path), { recursive: true });
  }
  for (const path of ['node_modules', 'dist/client', 'shared', 'server']) {
    await symlink(resolve(path), join(folder, path));
  }
  return join(folder, 'scripts/vitrine.js');
}

onLinux('the service command', () => {
  test('installs nothing without systemd, or with a line break in a setting', async () => {
    const without = await service({}, ['--install'], { answer: 'exit 1' });
    expect(without).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('not running') });
    const broken = await service({ TZ: 'UTC\nUser=root' }, ['--install']);
    expect(broken).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('line break') });
    expect(await readdir(units)).toEqual([]);
  });
});

withSystemd('the service command, checked by systemd,', () => {
  test('installs a unit that systemd reads as meant, with its secrets apart', async () => {
    await writeFile(join(cwd, '.env'), 'CONTACT_PHONE=5550100\n');
    const settings = { GOOGLE_CLIENT_ID: 'a\\b', GOOGLE_CLIENT_SECRET: 'hunter"$2', PORT: 80 };
    expect(await service(settings, ['--install'])).toMatchObject({ exitCode: 0 });

    const read = verify();
    expect(read('WorkingDirectory')).toEqual([cwd]);
    expect(read('Environment')).toContain(`DATA_DIR=${cwd}/data`);
    expect(read('Environment')).toContain('GOOGLE_CLIENT_ID=a\\b');
    expect(read('RequiresMountsFor').join()).toContain(`${cwd}/data`);
    expect([read('Restart'), read('KillMode')]).toEqual([['always'], ['mixed']]);
    expect(read('Command Line')[0]).toContain(resolve('scripts/start.js'));

    const [secrets] = read('EnvironmentFile');
    expect((await stat(secrets)).mode & 0o777).toBe(0o600);
    expect(await readFile(secrets, 'utf8')).toBe('GOOGLE_CLIENT_SECRET="hunter\\"\\$2"\n');
    const unit = await readFile(join(units, 'vitrine.service'), 'utf8');
    expect(unit).not.toMatch(/hunter|5550100/);
    expect(await readFile(join(root, 'calls'), 'utf8')).toContain(
      `daemon-reload\nenable ${units}/vitrine.service\nrestart vitrine.service\n`,
    );
    expect(await service(settings)).toEqual({
      exitCode: 0,
      stdout: unit,
      stderr: expect.stringContaining('Left out as secret: GOOGLE_CLIENT_SECRET.'),
    });

    expect(readInstalled(units).environment).toMatchObject({ ...settings, PORT: '80' });
    expect((await service({}, ['--install'])).stderr).toMatch(/would lose .*GOOGLE_CLIENT_SECRET/);
    expect(await readFile(join(units, 'vitrine.service'), 'utf8')).toBe(unit);
  });

  test('the package’s unit brings the data back after everything is killed', async () => {
    const PORT = await freePort();
    const settings = { PORT, DATA_DIR: undefined, XDG_DATA_HOME: cwd };
    await service(settings, ['--install'], { script: await installPackage() });
    const read = verify();
    const env = Object.fromEntries(read('Environment').map((pair) => pair.split(/=(.*)/)));
    const { node, script } = readInstalled(units);
    const command = [node, script];
    const start = () => launch(env, [], { command, cwd: read('WorkingDirectory')[0] });
    const mongodPid = () => readFile(join(cwd, 'vitrine/mongodb/mongod.lock'), 'utf8');

    let run = start();
    try {
      await run.ready();
      const owner = await signUp(`http://127.0.0.1:${PORT}`);
      await owner.addAnnouncement({ title: 'Still here' });
      const mongod = Number(await mongodPid());
      expect(mongod).toBeGreaterThan(1);
      process.kill(mongod, 'SIGKILL');
      await run.signal('SIGKILL');

      run = start();
      await run.ready();
      expect(JSON.stringify(await owner.feed())).toContain('Still here');

      // From another folder and with other settings, the doctor still finds this server.
      const doctor = launch({ PORT: 0 }, ['doctor', '--folder', units]);
      await doctor.exited;
      expect(doctor.stdout).toContain(`Vitrine answers at http://127.0.0.1:${PORT}`);
      expect(doctor.stdout).toContain(`the data folder, ${cwd}/vitrine.`);

      // As KillMode=mixed does. mongod empties its lock only when it has stopped cleanly.
      process.kill(run.pid, 'SIGTERM');
      expect(await run.exited).toBe(0);
      expect(await mongodPid()).toBe('');
    } finally {
      await run.signal('SIGTERM');
    }
  });
});

asRoot('under sudo, the service', () => {
  test('runs as the caller, who must own the data', async () => {
    const { stdout } = await service({ SUDO_USER: 'nobody' });
    expect(stdout).toContain('User=nobody\n');
    expect(stdout).not.toContain(`"HOME=${process.env.HOME}"`);
    const { stderr } = await service({ SUDO_USER: 'nobody', DATA_DIR: cwd });
    expect(stderr).toContain('belongs to user 0');
  });

  test('is examined with its user’s rights, not root’s', async () => {
    await service({ SUDO_USER: 'nobody' }, ['--install']);
    const doctor = launch({}, ['doctor', '--folder', units]);
    expect(await doctor.exited).toBe(1);
    expect(doctor.stderr).toContain('closed to nobody');
  });
});
