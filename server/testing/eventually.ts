import { setTimeout as sleep } from 'node:timers/promises';

/** Retries a check until it stops throwing, and throws its last error if it never does. */
export async function eventually(check, timeoutMs = 30_000) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
