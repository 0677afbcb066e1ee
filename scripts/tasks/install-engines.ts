import { runThenExit } from '#server/platform/runtime/lifetime.ts';
import { provideEngines } from './find-engines.ts';

await runThenExit(provideEngines);
