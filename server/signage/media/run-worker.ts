import { join } from 'node:path';
import { runProgram } from '#server/platform/runtime/programs/run-program.ts';
import { PROJECT_ROOT } from '#server/platform/runtime/project-root.ts';
import { CHECK_TIME_LIMIT_MS } from './limits.ts';

/**
 * Runs a script in a process of its own, so that no file can stall the server or fill its memory.
 * The scripts are JavaScript because Node runs them as they are, from source and from a build.
 */
export function runWorker(name: 'decode-heic' | 'repack-video', args: string[]): Promise<string> {
  const script = join(PROJECT_ROOT, 'server/signage/media/workers', `${name}.js`);
  const heapLimits = ['--max-old-space-size=512', '--max-semi-space-size=2'];
  return runProgram(process.execPath, [...heapLimits, script, ...args], {
    timeLimitMs: CHECK_TIME_LIMIT_MS,
  });
}
