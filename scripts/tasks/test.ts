import { spawnSync } from 'node:child_process';
import { findMongod } from '#server/platform/embedded/find-mongod.ts';
import { runThenExit } from '#server/platform/lifetime.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { findChromium } from './find-chromium.ts';

const SUITES = {
  jest: ['node_modules/jest/bin/jest.js'],
  Playwright: ['node_modules/@playwright/test/cli.js', 'test'],
};

await runThenExit(async () => {
  const env = {
    ...process.env,
    MONGOD_PATH: await findMongod(process.env.MONGOD_PATH || undefined),
    CHROMIUM_PATH: findChromium(),
  };
  const failed = Object.entries(SUITES)
    .filter(([, args]) => spawnSync(process.execPath, args, { stdio: 'inherit', env }).status !== 0)
    .map(([name]) => name);
  if (failed.length > 0) throw new StartupError(`Tests failed in ${failed.join(' and ')}.`);
});
