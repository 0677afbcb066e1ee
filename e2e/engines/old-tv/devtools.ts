import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

/** Talks to the one page behind a DevTools port. Playwright cannot drive so old a browser. */
export async function connectDevTools(port: number) {
  const targets = await (await fetch(`http://127.0.0.1:${port}/json`)).json();
  const socket = new WebSocket(targets.find(({ type }) => type === 'page').webSocketDebuggerUrl);
  await once(socket, 'open');

  const events = new EventEmitter();
  socket.on('message', (data: Buffer) => {
    const { id, method, params, ...reply } = JSON.parse(data.toString());
    if (method) events.emit(method, params);
    else events.emit(`reply ${id}`, reply);
  });
  const closed = new AbortController();
  socket.on('close', () => closed.abort(new Error('The browser has gone.')));
  socket.on('error', (error) => closed.abort(error));
  const next = async (name) => (await once(events, name, { signal: closed.signal }))[0];

  let lastId = 0;
  async function send(method, params = {}) {
    const id = (lastId += 1);
    socket.send(JSON.stringify({ id, method, params }));
    const { result, error } = await next(`reply ${id}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  return { events, next, send };
}
