import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';

const START_TIMEOUT_MS = 60_000;

interface ProgramSpec {
  name: string;
  command: string;
  args: string[];
  cwd: string;
  env?: NodeJS.ProcessEnv;
  isReady: () => Promise<boolean>;
  /** Hears each line of its standard error, and of an end that nobody asked for. */
  complain: (complaint: string) => void;
}

/** A process that can be ended and started again. */
export interface Program {
  start: () => Promise<void>;
  /** Sends the signal at once, and resolves when the process has gone. */
  end: (signal: 'SIGTERM' | 'SIGKILL') => Promise<void>;
  /** Leaves its connections open and silent, as a machine that loses power does. */
  freeze: () => void;
}

export function createProgram(spec: ProgramSpec, lifetime: Lifetime): Program {
  const { name, command, args, cwd, env, isReady, complain } = spec;
  let running: ChildProcess | undefined;
  let exited = Promise.resolve();
  let isOver = false;

  async function start(): Promise<void> {
    await exited;
    if (isOver) return;
    const child = spawn(command, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
    running = child;
    createInterface(child.stderr).on('line', (line) => complain(`${name}: ${line}`));
    exited = new Promise((done) =>
      child.once('close', (code, signal) => {
        if (running === child) complain(`${name} ended by itself (${code ?? signal})`);
        running = undefined;
        done();
      }),
    );

    const deadline = performance.now() + START_TIMEOUT_MS;
    while (!(await isReady().catch(() => false))) {
      if (!running || performance.now() > deadline)
        throw new StartupError(`${name} did not start.`);
      await sleep(100);
    }
  }

  function end(signal: NodeJS.Signals): Promise<void> {
    running?.kill(signal);
    running = undefined;
    return exited;
  }

  lifetime.onEnd(() => {
    isOver = true;
    return end('SIGKILL');
  });
  return { start, end, freeze: () => void running?.kill('SIGSTOP') };
}
