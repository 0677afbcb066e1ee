// Run as npm's `prepare`: the one script that `npm pack` and an install from git have in common.
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureBuild, ensureDependencies } from './setup/prepare.js';
import { ROOT } from './setup/run.js';

const { env } = process;
const isInstallHere =
  ['install', 'ci'].includes(env.npm_command ?? '') && relative(ROOT, env.INIT_CWD ?? ROOT) === '';
const isGlobal = env.npm_config_global === 'true';
const isTemporaryClone = '_PACOTE_NO_PREPARE_' in env;

// npm would report success, and leave a link to a clone that it has deleted.
if (isInstallHere && isGlobal && isTemporaryClone && env.npm_config_install_links !== 'true') {
  console.error('To install globally from git, add --install-links to the command.');
  process.exit(1);
}

// After a plain install in the checkout, the build can wait for `npm start`.
if (!isInstallHere || isGlobal) {
  if (!existsSync(join(ROOT, 'node_modules/vite'))) ensureDependencies();
  ensureBuild();
}
