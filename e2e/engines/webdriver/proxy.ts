import { once } from 'node:events';
import {
  createServer,
  request as forward,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

/** A shop's own network has plain http. On `localhost` a browser offers what it does on https. */
export const HOSTS = { plain: 'signage.test', secure: 'localhost' };
const FORBIDDEN = 'HTTP/1.1 403 Forbidden\r\n\r\n';
const WATCH_PATH = '/watch-errors.js';

/** Runs first in each page. WebKit's driver has no other way to tell of an error. */
const WATCH_SCRIPT = `{
  // These engines fail a page's requests as it is left, which nobody sees.
  let isLeaving = false;
  addEventListener('beforeunload', () => (isLeaving = true));
  addEventListener('pageshow', () => (isLeaving = false));
  const report = (what) =>
    isLeaving || navigator.sendBeacon('${WATCH_PATH}', location.pathname + ': ' + what);
  addEventListener('error', (event) => report(event.message));
  addEventListener('unhandledrejection', (event) => report(event.reason));
  addEventListener('securitypolicyviolation', (event) =>
    report(event.violatedDirective + ' ' + event.blockedURI));
  console.error = (...parts) => report(parts.join(' '));
}`;

/** A browser breaks off what it no longer wants. */
const ignore = () => {};
const pathOf = ({ url }: IncomingMessage) => url!.replace(/^\w+:\/\/[^/]+/, '');

/**
 * A browser's only way out. It leads to the product and refuses every other address. `onError` is
 * told of the pages' errors and the requests that the product refused.
 */
export async function startProxy(port: number, onError: (error: string) => void) {
  const isProduct = (host) => Object.values(HOSTS).some((name) => host === `${name}:${port}`);

  async function relay(request: IncomingMessage, response: ServerResponse) {
    const { method, headers } = request;
    if (!isProduct(headers.host)) return response.writeHead(403).end();
    const path = pathOf(request);
    if (path === WATCH_PATH) {
      if (method === 'POST') onError(await text(request));
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end(WATCH_SCRIPT);
    }
    if (headers.accept?.includes('text/html')) delete headers['accept-encoding'];

    const onward = forward({ host: '127.0.0.1', port, method, headers, path, agent: false });
    request.pipe(onward.on('error', () => response.destroy()));
    const [reply] = await once(onward, 'response');
    const { statusCode, headers: sent } = reply;
    if (statusCode >= 400) onError(`${method} ${path}: ${statusCode}`);
    const isPage = sent['content-type']?.startsWith('text/html') && !sent['content-encoding'];
    if (!isPage) return pipeline(reply, response.writeHead(statusCode, sent), ignore);

    delete sent['content-length'];
    const page = (await text(reply)).replace('<head>', `$&<script src="${WATCH_PATH}"></script>`);
    return response.writeHead(statusCode, sent).end(page);
  }

  const server = createServer((request, response) => {
    relay(request, response).catch(() => response.destroy());
  });
  // Closing an idle connection could cut off a request that has just set out on it.
  server.keepAliveTimeout = 0;

  // For a WebSocket, Firefox asks for a tunnel, and WebKit for an upgrade.
  server.on('connect', (request, socket) => {
    socket.on('error', () => socket.destroy());
    if (!isProduct(request.url)) return socket.end(FORBIDDEN);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    return pipeline(socket, connect(port, '127.0.0.1'), socket, ignore);
  });
  server.on('upgrade', (request, socket) => {
    const { headers } = request;
    socket.on('error', () => socket.destroy());
    if (!isProduct(headers.host)) return socket.end(FORBIDDEN);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}`);
    const onward = connect(port, '127.0.0.1');
    onward.write([`GET ${pathOf(request)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    return pipeline(socket, onward, socket, ignore);
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
