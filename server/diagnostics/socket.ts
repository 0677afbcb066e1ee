import { z } from 'zod';
import type { EventsToTester } from '#shared/protocol/connection-test.ts';
import type { Log } from '../platform/log.ts';
import { answer, type Channel } from '../transport/sockets.ts';

/** Touches no store, so this check still passes while the database is away. */
export function serveTesters(testers: Channel<EventsToTester>, log: Log): void {
  const spec = { event: 'round-trip', request: z.unknown(), identify: (): void => {} };
  answer(testers, log, spec, () => true);
}
