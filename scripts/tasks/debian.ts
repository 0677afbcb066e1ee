import { spawnSync } from 'node:child_process';
import which from 'which';

/** Whether the packages were installed. Only root on a system with apt-get can. */
export function installFromDebian(name: string, packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return false;
  console.log(`Installing ${name} with apt-get...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const steps = [
    ['update', '-qq'],
    ['install', '-y', '-q', '--no-install-recommends', ...packages],
  ];
  return steps.every((args) => spawnSync('apt-get', args, { stdio: 'inherit', env }).status === 0);
}
