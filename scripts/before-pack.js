// Run as npm's `prepare`: the one script that `npm pack` and an install from git have in common.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureBuild, ensureDependencies } from './setup/prepare.js';
import { ROOT } from './setup/run.js';

const { npm_command = '', INIT_CWD = ROOT } = process.env;
// npm also runs it after an install in the checkout, where the build can wait for `npm start`.
const isOwnInstall = ['install', 'ci'].includes(npm_command) && relative(ROOT, INIT_CWD) === '';

if (!isOwnInstall) {
  if (!existsSync(join(ROOT, 'node_modules/vite'))) ensureDependencies();
  ensureBuild();
}
