import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const SAMPLE_MS = 25;

export interface Megabytes {
  server: number;
  /** With the processes that it starts, other than the database. */
  withHelpers: number;
}

export async function residentMemory(serverPid: number): Promise<Megabytes> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=,args=']);
  const memory = { server: 0, withHelpers: 0 };
  for (const line of stdout.split('\n')) {
    const [pid, parent, kilobytes = 0] = line.trim().split(/\s+/).map(Number);
    // Between fork and exec, a child has the server's command line and counts its pages again.
    const isHelper = parent === serverPid && !/mongo|server\/main\.js/.test(line);
    if (pid === serverPid) memory.server = kilobytes / 1024;
    if (pid === serverPid || isHelper) memory.withHelpers += kilobytes / 1024;
  }
  if (memory.server === 0) throw new Error('The server is not running.');
  return memory;
}

/** Runs a task, and returns how far resident memory rose above where it was before. */
export async function peakGrowth(
  serverPid: number,
  task: () => Promise<unknown>,
): Promise<Megabytes> {
  const before = await residentMemory(serverPid);
  const growth = { server: 0, withHelpers: 0 };
  const running = task().then(() => true);
  do {
    const now = await residentMemory(serverPid);
    growth.server = Math.max(growth.server, now.server - before.server);
    growth.withHelpers = Math.max(growth.withHelpers, now.withHelpers - before.withHelpers);
  } while (!(await Promise.race([running, sleep(SAMPLE_MS, false)])));
  return growth;
}
