import { join } from 'node:path';
import { PROJECT_ROOT } from '../project-root.ts';
import { runProgram, type RunOptions } from './run-program.ts';

/**
 * Runs a script in a process of its own, so that no file can stall the server or fill its memory.
 * The scripts are JavaScript because Node runs them as they are, from source and from a build.
 */
export function runScript(
  path: string,
  args: string[],
  { heapMb, nodeOptions = [], ...options }: RunOptions & { heapMb: number; nodeOptions?: string[] },
): Promise<string> {
  const limits = [`--max-old-space-size=${heapMb}`, '--max-semi-space-size=2', ...nodeOptions];
  return runProgram(process.execPath, [...limits, join(PROJECT_ROOT, path), ...args], options);
}
