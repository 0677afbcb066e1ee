import { z } from 'zod';
import { answer, type Channel } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { EventsToTester } from '#shared/protocol/connection-test.ts';

/** Touches no store, so this check still passes while the database is away. */
export function serveTesters(testers: Channel<EventsToTester>, log: Log): void {
  const spec = { event: 'round-trip', request: z.unknown(), identify: (): void => {} };
  answer(testers, log, spec, () => true);
}
