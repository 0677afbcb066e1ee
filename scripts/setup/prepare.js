import { requireNode } from './require-node.js';
import { runNpm } from './run.js';
import { whenChanged } from './when-changed.js';

/** @returns {void} */
export function ensureDependencies() {
  requireNode();
  whenChanged({ inputs: ['package-lock.json'], stamp: 'node_modules/.installed' }, () => {
    console.log('Installing dependencies...');
    runNpm(
      // The build tools are needed even where NODE_ENV is production. No package needs its
      // install script, so none is given the chance to run one.
      ['ci', '--include=dev', '--engine-strict', '--ignore-scripts', '--no-audit', '--no-fund'],
      'Dependencies could not be installed. Check the network connection and try again.',
    );
  });
}

/** @returns {void} */
export function ensureBuild() {
  const sources = ['client', 'server', 'shared', 'scripts/tasks/build.ts', 'vite.config.ts'];
  whenChanged({ inputs: [...sources, 'package-lock.json'], stamp: 'dist/.built' }, () => {
    console.log('Building...');
    runNpm(['run', '--silent', 'build'], 'The build failed. The lines above say why.');
  });
}
