import { ensureDependencies } from './setup/prepare.js';
import { runTask } from './setup/run.js';

ensureDependencies();
await runTask('dev');
