import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { sudoCommand, type InstalledService } from '../service/installed.ts';
import { accountOf } from '../service/plan.ts';

declare global {
  namespace NodeJS {
    interface Process {
      initgroups?: (user: string, extraGroup: number) => void;
    }
  }
}

/** Root can write anywhere, and must not run the programs that another user's settings name. */
function become(user: string): void {
  const { uid, gid } = accountOf(user);
  if (process.getuid?.() === uid) return;
  if (process.getuid?.() !== 0) {
    throw new StartupError(`The service runs as ${user}. Run this instead:\n\n  ${sudoCommand()}`);
  }
  process.initgroups?.(user, gid);
  process.setgid?.(gid);
  process.setuid?.(uid);
}

/** Runs the service's own doctor as systemd runs the server, and gives its exit code. */
export function examineService(service: InstalledService, words: string[]): number {
  const { unitFile, user, node, script, workingFolder: cwd, environment: env } = service;
  console.log(
    `Checking ${unitFile}: user ${user}, folder ${cwd}.\nTo check this shell’s settings instead, add --here.\n`,
  );
  become(user);
  // Unlike a checkout's own launcher, this one never builds.
  const launcher = join(dirname(script), 'vitrine.js');
  const missing = [node, launcher, cwd].find((path) => !existsSync(path));
  if (missing !== undefined) {
    throw new StartupError(
      `The service cannot start: ${missing} is gone, or closed to ${user}. Install the service again.`,
    );
  }
  const args = [launcher, 'doctor', '--here', ...words];
  const { status, error } = spawnSync(node, args, { cwd, env, stdio: 'inherit' });
  if (error) throw new StartupError(`The service cannot start (${error.message}).`);
  return status ?? 1;
}
