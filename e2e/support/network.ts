import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { test as base } from './test.ts';

const html = (status, text) => (response) =>
  response.writeHead(status, { 'content-type': 'text/html' }).end(`<h1>${text}</h1>`);

/** Ways for a request to go wrong. */
export const FAULTS = {
  gone: (response) => response.destroy(),
  badGateway: html(502, 'Bad Gateway'),
  notFound: html(404, 'Not Found'),
  portal: html(200, 'Sign in to Wi-Fi'),
  silence: () => {},
  cutShort(response) {
    response.writeHead(200, { 'content-type': 'image/jpeg', 'content-length': 5000 });
    response.write('part', () => response.destroy());
  },
};

/** A proxy before the product. Unlike `page.route`, it leaves the browser's caches working. */
async function startNetwork(productPort) {
  const tunnels = new Set();
  let outage;

  function pass(request, response, path = request.url) {
    const { method, headers } = request;
    const options = { host: '127.0.0.1', port: productPort, path, method, headers };
    const upstream = forward(options, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(upstream.on('error', () => response.destroy()));
  }

  const server = createServer((request, response) => {
    network.requests.push(request.url);
    const fault = outage ?? network.faults.get(request.url);
    if (fault) fault(response, (path) => pass(request, response, path));
    else pass(request, response);
  });
  server.on('upgrade', (request, socket) => {
    if (outage || network.webSockets === 'refused') return socket.destroy();
    if (network.webSockets === 'hanging') return tunnels.add(socket.on('error', () => {}));
    const upstream = connect(productPort, '127.0.0.1');
    const headers = Object.entries(request.headers).map(
      ([name, value]) => `${name}: ${String(value)}`,
    );
    upstream.write([`GET ${request.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
    for (const end of [socket, upstream]) tunnels.add(end.on('error', () => {}));
    socket.pipe(upstream).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function dropConnections() {
    for (const tunnel of tunnels) tunnel.destroy();
    server.closeAllConnections();
  }

  const network = {
    port: server.address().port,
    requests: [],
    /** Or `'refused'`, or `'hanging'`. */
    webSockets: 'passed',
    /** By path. Each is given the response, and a function that passes the request on. */
    faults: new Map(),
    countOf: (path) => network.requests.filter((each) => each === path).length,
    dropConnections,
    fail(fault = FAULTS.gone) {
      outage = fault;
      dropConnections();
    },
    restore: () => (outage = undefined),
    close() {
      dropConnections();
      server.close();
    },
  };
  return network;
}

/** The browser reaches the product through `network`. The owner's requests go straight there. */
export const test = base.extend<{ network: Awaited<ReturnType<typeof startNetwork>> }>({
  network: async ({ product }, use) => {
    const network = await startNetwork(product.port);
    await use(network);
    network.close();
  },
  baseURL: ({ network, hostName }, use) => use(`http://${hostName}:${network.port}`),
});
