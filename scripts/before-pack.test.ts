import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

const prepare = (env) =>
  spawnSync(process.execPath, ['scripts/before-pack.js'], {
    env: { npm_command: 'install', INIT_CWD: process.cwd(), ...env },
    encoding: 'utf8',
  });

test('a global install from git that npm would leave broken is stopped, with the remedy', () => {
  expect(
    prepare({ npm_config_global: 'true', _PACOTE_NO_PREPARE_: 'git+file:///a' }),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining('--install-links') });
});
