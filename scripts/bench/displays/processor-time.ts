import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';

const MS_A_TICK = 10;

/** All that a process has used so far, in its own code and the kernel's, on every thread. */
export async function processorMs(pid: number): Promise<number> {
  if (process.platform === 'linux') {
    // Its `ps` counts only whole seconds. These are `utime` and `stime` in proc(5).
    const stat = await readFile(`/proc/${pid}/stat`, 'utf8');
    const [user, system] = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 14);
    return (Number(user) + Number(system)) * MS_A_TICK;
  }
  const { stdout } = await promisify(execFile)('ps', ['-o', 'time=', '-p', String(pid)]);
  return stdout.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000;
}

/** The same for the benchmark itself, which is every display. */
export function ownProcessorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
