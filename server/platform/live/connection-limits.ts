import type { Server, Socket } from 'socket.io';

export const MAX_BACKLOG_BYTES = 4 * 1024 * 1024;
/** An editor is sent every feed and every screen on connecting, however quickly it reads. */
export const MAX_EDITOR_BACKLOG_BYTES = 32 * 1024 * 1024;
export const MAX_MESSAGES = 1000;
const MESSAGE_WINDOW_MS = 10_000;
// Even an empty packet takes memory while it waits.
const PACKET_OVERHEAD_BYTES = 256;

export type Wire = Socket['conn'];

interface Meter {
  backlog: number;
  messages: number;
  windowEndsAt: number;
}

/** Drops a connection that falls behind or floods. All share these listeners, to save memory. */
export function limitConnections(
  engine: Server['engine'],
  isEditor: (wire: Wire) => boolean,
): void {
  const meters = new WeakMap<Wire, Meter>();

  function meterOf(wire: Wire): Meter {
    let meter = meters.get(wire);
    if (!meter) meters.set(wire, (meter = { backlog: 0, messages: 0, windowEndsAt: 0 }));
    return meter;
  }

  // Unanswered pings end most such connections, but a client can send pongs without reading.
  function dropWhenBehind(this: Wire, { data }: { data?: string }): void {
    const meter = meterOf(this);
    // The new packet does not count yet, so that one large one can always be sent.
    if (meter.backlog > (isEditor(this) ? MAX_EDITOR_BACKLOG_BYTES : MAX_BACKLOG_BYTES))
      this.close(true);
    meter.backlog += (data?.length ?? 0) + PACKET_OVERHEAD_BYTES;
  }

  // The limit is for each connection, since a thousand screens may share one address.
  function dropWhenFlooding(this: Wire): void {
    const [meter, now] = [meterOf(this), Math.round(performance.now())];
    if (now >= meter.windowEndsAt)
      [meter.messages, meter.windowEndsAt] = [0, now + MESSAGE_WINDOW_MS];
    meter.messages += 1;
    if (meter.messages > MAX_MESSAGES) this.close(true);
  }

  engine.on('connection', (wire: Wire) =>
    wire.on('packetCreate', dropWhenBehind).on('packet', dropWhenFlooding),
  );
  // Engine.IO passes on what is waiting only when the network has taken what went before.
  engine.on('drain', (wire: Wire) => (meterOf(wire).backlog = 0));
}
