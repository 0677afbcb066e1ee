import { z } from 'zod';
import type { Reply } from './events.ts';

/** The places in which the server can write a probe and read it back. */
export const PROBED_STORES = ['database', 'file-store'] as const;
export type ProbedStore = (typeof PROBED_STORES)[number];

export const probeReply = z.object({
  milliseconds: z.number().describe('To write a probe, read it back and remove it.'),
});

export type ProbeReply = z.output<typeof probeReply>;

/** Open to a visitor, who has neither a business to display nor a session. */
export const CONNECTION_TEST_NAMESPACE = '/connection-test';

/** The server only answers. */
export type EventsToTester = Record<never, never>;

export interface EventsFromTester {
  'round-trip': (request: object, answer: (reply: Reply<true>) => void) => void;
}
