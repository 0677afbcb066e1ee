import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { Server, Transport, type ServerOptions } from 'engine.io';
import type { WebSocket } from 'ws';
import { textFrame } from './text-frame.ts';

type Packet = Parameters<Transport['send']>[0][number];
type Upgraded = IncomingMessage & { _query: Record<string, string>; websocket: WebSocket };
type OwnedWebSocket = WebSocket & { transport: GatheringTransport };

/** What may go with a message, in the options of Engine.IO's `write`. */
export interface Prepared {
  compress: false;
  /** Made once for all who get it. A socket that is polling ignores it, and is sent the text. */
  frame: Buffer;
  /** For a broadcast, whose first socket should not wait until the last has been written to. */
  isUrgent: boolean;
}

const NO_OPTIONS = {};

let gathering: Socket[] = [];

/** A write to the network costs far more than its bytes, so those of one turn are made as one. */
function gatherWrites(stream: Socket): void {
  if (stream.writableCorked) return;
  stream.cork();
  if (gathering.push(stream) > 1) return;
  setImmediate(() => {
    const due = gathering;
    gathering = [];
    for (const each of due) each.uncork();
  });
}

/**
 * Engine.IO's own WebSocket transport encodes for each socket, waits for each write before it makes
 * the next, and has seven functions of its own for each. All of these share theirs.
 */
class GatheringTransport extends Transport {
  private readonly webSocket: WebSocket;
  private readonly stream: Socket;

  constructor(request: Upgraded) {
    super(request, NO_OPTIONS);
    this.stream = request.socket;
    this.writable = true;
    this.webSocket = Object.assign(request.websocket, { transport: this })
      .on('message', GatheringTransport.onMessage)
      .on('close', GatheringTransport.onEnd)
      .on('error', GatheringTransport.onFault);
  }

  private static onMessage(this: WebSocket, data: Buffer, isBinary: boolean): void {
    (this as OwnedWebSocket).transport.onData(isBinary ? data : data.toString());
  }

  private static onEnd(this: WebSocket): void {
    (this as OwnedWebSocket).transport.onClose();
  }

  private static onFault(this: WebSocket, error: Error): void {
    (this as OwnedWebSocket).transport.onError(error.message);
  }

  get name(): string {
    return 'websocket';
  }

  send(packets: Packet[]): void {
    const { stream, webSocket } = this;
    // Nothing may follow the closing frame.
    if (webSocket.readyState !== webSocket.OPEN) return;
    for (const packet of packets) {
      const { frame, isUrgent } = (packet.options ?? {}) as Partial<Prepared>;
      if (!isUrgent) gatherWrites(stream);
      if (frame) stream.write(frame);
      else this.parser.encodePacket(packet, false, (text: string) => stream.write(textFrame(text)));
    }
    if (!stream.writableNeedDrain) return void this.emit('drain');
    // Engine.IO keeps what comes meanwhile, where the backlog of one that has stopped reading shows.
    this.writable = false;
    stream.once('drain', () => {
      this.emit('drain');
      this.writable = true;
      this.emit('ready');
    });
  }

  doClose(done?: () => void): void {
    this.webSocket.close();
    this.stream.uncork();
    done?.();
  }
}

/** Engine.IO, made for ten thousand WebSockets that connect together. It sends only text. */
export class Engine extends Server {
  constructor(options: Pick<ServerOptions, 'allowRequest' | 'maxHttpBufferSize'>) {
    super(options);
    // The answer to the handshake and the first packet then go together.
    this.on('headers', (_headers, { headers, socket }: IncomingMessage) => {
      if (headers.upgrade) gatherWrites(socket);
    });
  }

  protected override createTransport(
    ...[name, request]: Parameters<Server['createTransport']>
  ): Transport {
    if (name !== 'websocket') return super.createTransport(name, request);
    return new GatheringTransport(request as Upgraded);
  }
}
