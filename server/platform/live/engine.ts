import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { Server, Transport, type ServerOptions, type Socket as Wire } from 'engine.io';
import type { WebSocket } from 'ws';
import { textFrame } from './text-frame.ts';

type Packet = Parameters<Transport['send']>[0][number];
type Upgraded = IncomingMessage & { _query: Record<string, string>; websocket: WebSocket };
type OwnedWebSocket = WebSocket & { transport: GatheringTransport };

const ENGINE_MESSAGE = '4';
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

function onMessage(this: WebSocket, data: Buffer, isBinary: boolean): void {
  (this as OwnedWebSocket).transport.receive(isBinary ? data : data.toString());
}

function onEnd(this: WebSocket, cause: unknown): void {
  (this as OwnedWebSocket).transport.end(cause);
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
    this.webSocket = Object.assign(request.websocket, { transport: this });
    this.webSocket.on('message', onMessage).on('close', onEnd).on('error', onEnd);
  }

  get name(): string {
    return 'websocket';
  }

  receive(data: Buffer | string): void {
    this.onData(data);
  }

  end(cause: unknown): void {
    if (cause instanceof Error) this.onError(cause.message);
    else this.onClose();
  }

  send(packets: Packet[]): void {
    for (const packet of packets)
      this.parser.encodePacket(packet, false, (text: string) => this.write(textFrame(text), false));
    this.emit('drain');
  }

  write(frame: Buffer, isUrgent: boolean): void {
    const { stream, webSocket } = this;
    // Nothing may follow the closing frame.
    if (webSocket.readyState !== webSocket.OPEN) return;
    if (!isUrgent) gatherWrites(stream);
    if (stream.write(frame) || !this.writable) return;
    // Engine.IO keeps what comes meanwhile, where the backlog of one that has stopped reading shows.
    this.writable = false;
    stream.once('drain', () => {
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

/**
 * Frames a message once, for any number of connections. An urgent one is not gathered, so that the
 * first to get a broadcast does not wait for the last.
 */
export function prepareMessage(text: string, isUrgent: boolean): (wire: Wire) => void {
  const frame = textFrame(ENGINE_MESSAGE + text);
  return (wire) => {
    const { transport } = wire;
    // Engine.IO's queue is empty whenever the transport is writable, so this overtakes nothing.
    const isClear = transport.writable && wire.readyState === 'open';
    if (isClear && transport instanceof GatheringTransport) transport.write(frame, isUrgent);
    else wire.write(text, { compress: false });
  };
}

/** Engine.IO, made for ten thousand WebSockets that connect together. It sends only text. */
export class Engine extends Server {
  constructor(options: Pick<ServerOptions, 'allowRequest' | 'maxHttpBufferSize'>) {
    super(options);
    // Engine.IO's stand-in for a response listens for the close, which would keep it and its request
    // in memory until then. Node has taken its own listeners off by now, and ws has yet to add any.
    this.use((request: IncomingMessage, response: object, next: () => void) => {
      if (!(response instanceof ServerResponse)) request.socket.removeAllListeners('close');
      next();
    });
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
