import { Refusal } from '#shared/core/refusal.ts';
import { describeError } from './safe-errors.ts';
import { StartupError } from './startup-error.ts';

/** Keeps what has been started, so that it can be stopped in reverse order from any point. */
export interface Lifetime {
  onEnd: (stop: () => Promise<unknown>) => void;
}

/** Runs a task, stops whatever it started, and ends the process with a fitting code. */
export async function runThenExit(task: (lifetime: Lifetime) => Promise<void>): Promise<never> {
  const stops: (() => Promise<unknown>)[] = [];
  let exitCode = 0;
  const report = (error: unknown): void => {
    const isExplained = error instanceof StartupError || error instanceof Refusal;
    console.error(isExplained ? error.message : describeError(error));
    exitCode = 1;
  };

  await task({ onEnd: (stop) => stops.push(stop) }).catch(report);
  for (let stop = stops.pop(); stop; stop = stops.pop()) await stop().catch(report);
  process.exit(exitCode);
}

/** Runs a task within a longer one, and stops what it started. */
export async function withLifetime<Result>(
  task: (lifetime: Lifetime) => Promise<Result>,
): Promise<Result> {
  const stops: (() => Promise<unknown>)[] = [];
  try {
    return await task({ onEnd: (stop) => stops.push(stop) });
  } finally {
    for (const stop of stops.toReversed()) await stop();
  }
}

/** Starts something that runs on until Ctrl-C, which may also come while it is starting. */
export function runUntilStopped(start: (lifetime: Lifetime) => Promise<void>): Promise<never> {
  // The listeners stay, because npm passes Ctrl-C on and it arrives twice.
  const stopRequested = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    if (process.env.npm_lifecycle_event) whenOrphaned(resolve);
  });
  return runThenExit(async (lifetime) => {
    await Promise.race([start(lifetime), stopRequested]);
    await stopRequested;
    console.log('\nStopping...');
  });
}

// npm runs a script in a shell, which dies of a SIGTERM meant for us without passing it on.
function whenOrphaned(then: () => void): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && then(), 250).unref();
}
