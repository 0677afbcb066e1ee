import type { Socket } from 'socket.io';

export const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;
/** An editor is sent every feed and every screen on connecting, however quickly it reads. */
export const MAX_EDITOR_BACKLOG_BYTES = 32 * 1024 * 1024;
export const MAX_MESSAGES = 1000;
const MESSAGE_WINDOW_MS = 10_000;
// Even an empty packet takes memory while it waits.
const PACKET_OVERHEAD_BYTES = 256;

export type Wire = Socket['conn'];

/** Unanswered pings end most such connections, but a client can send pongs without reading. */
export function dropWhenBehind(wire: Wire, isEditor: (wire: Wire) => boolean): void {
  let backlog = 0;
  wire.on('packetCreate', ({ data }: { data?: string }) => {
    // The new packet does not count yet, so that one large one can always be sent.
    if (backlog > (isEditor(wire) ? MAX_EDITOR_BACKLOG_BYTES : MAX_BACKLOG_BYTES)) wire.close(true);
    backlog += (data?.length ?? 0) + PACKET_OVERHEAD_BYTES;
  });
  // Engine.IO passes on what is waiting only when the network has taken what went before.
  wire.on('drain', () => (backlog = 0));
}

/** The limit is for each connection, since a thousand screens may share one address. */
export function dropWhenFlooding(wire: Wire): void {
  let [count, windowEndsAt] = [0, 0];
  wire.on('packet', () => {
    const now = performance.now();
    if (now >= windowEndsAt) [count, windowEndsAt] = [0, now + MESSAGE_WINDOW_MS];
    count += 1;
    if (count > MAX_MESSAGES) wire.close(true);
  });
}
