import { randomBytes } from 'node:crypto';
import { request as plainRequest, type OutgoingHttpHeaders } from 'node:http';
import { request as secureRequest } from 'node:https';
import { TLSSocket } from 'node:tls';
import { ARRIVAL_PATH, arrivalSchema, type Arrival } from '#server/platform/http/arrival.ts';

const TIME_LIMIT_MS = 5000;
const MAX_REPLY_CHARACTERS = 10_000;

export interface Reply {
  status?: number;
  /** In place of a status, such as `ECONNREFUSED`. */
  failure?: string;
  /** Present when it was Vitrine that answered. */
  arrival?: Arrival;
  certificateEndsAt?: number;
  /** Vitrine sends neither `Server` nor `Via`, and most proxies add one. */
  namesProxy?: boolean;
}

function arrivalIn(body: string): Arrival | undefined {
  try {
    return arrivalSchema.parse(JSON.parse(body));
  } catch {
    return undefined;
  }
}

/** One request, which follows no redirect and always ends. */
function ask(url: string, method = 'GET', headers: OutgoingHttpHeaders = {}): Promise<Reply> {
  return new Promise((resolve) => {
    const send = url.startsWith('https:') ? secureRequest : plainRequest;
    const request = send(url, { method, headers, agent: false });
    const timer = setTimeout(() => finish({ failure: 'no answer in time' }), TIME_LIMIT_MS);
    function finish(reply: Reply): void {
      clearTimeout(timer);
      resolve(reply);
      request.destroy();
    }

    request.on('error', ({ code, name }: NodeJS.ErrnoException) =>
      finish({ failure: code ?? name }),
    );
    request.on('upgrade', ({ statusCode }, socket) => {
      socket.destroy();
      finish({ status: statusCode });
    });
    request.on('response', (response) => {
      const { statusCode: status, socket, headers: received } = response;
      const namesProxy = Boolean(received.server ?? received.via);
      const certificateEndsAt =
        socket instanceof TLSSocket ? Date.parse(socket.getPeerCertificate().valid_to) : undefined;
      let body = '';
      response.on('data', (chunk: Buffer) => {
        body += chunk.toString();
        if (body.length > MAX_REPLY_CHARACTERS) finish({ status });
      });
      response.on('close', () =>
        finish({ status, certificateEndsAt, namesProxy, arrival: arrivalIn(body) }),
      );
    });
    // Some proxies pass nothing on until the body has begun.
    if (method === 'POST') request.write(Buffer.alloc(8192));
    else request.end();
  });
}

export const askArrival = (origin: string): Promise<Reply> => ask(origin + ARRIVAL_PATH);

export function openWebSocket(origin: string): Promise<Reply> {
  return ask(`${origin}/socket.io/?EIO=4&transport=websocket`, 'GET', {
    Origin: origin,
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': '13',
    'Sec-WebSocket-Key': randomBytes(16).toString('base64'),
  });
}

/** Sends only the start of the body. A proxy with a limit refuses it by its declared length. */
export function announceBody(origin: string, bytes: number): Promise<Reply> {
  return ask(origin + ARRIVAL_PATH, 'POST', {
    Connection: 'keep-alive',
    'Content-Type': 'application/octet-stream',
    'Content-Length': bytes,
  });
}

export const describeReply = ({ status, failure }: Reply): string => failure ?? `status ${status}`;
