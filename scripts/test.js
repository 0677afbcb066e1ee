import { ensureBuild, ensureDependencies } from './setup/prepare.js';
import { runTask } from './setup/run.js';

ensureDependencies();
ensureBuild();
await runTask('test');
