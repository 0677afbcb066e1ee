import type { EventsFromDisplay, Reply } from '#shared/protocol/events.ts';
import type { DisplaySocket } from '../link/link.ts';

const ANSWER_MS = 10_000;

/** Rejects at once while offline, so that the socket never piles up questions. */
export async function ask<Result, Event extends 'log-plays' | 'claim-command'>(
  socket: DisplaySocket,
  event: Event,
  request: Parameters<EventsFromDisplay[Event]>[0],
): Promise<Reply<Result>> {
  if (!socket.connected) throw new Error('The server is not connected.');
  // Socket.IO's types cannot pair a generic event with its request.
  const asking = socket.timeout(ANSWER_MS).emitWithAck(event as 'log-plays', request as never);
  return (await asking) as Reply<Result>;
}
