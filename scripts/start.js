import { ensureBuild, ensureDependencies } from './setup/prepare.js';

ensureDependencies();
ensureBuild();
// In this process, so that signals and the exit code are the server's own.
await import(new URL('../dist/server/main.js', import.meta.url).href);
