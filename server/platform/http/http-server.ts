import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#shared/core/refusal.ts';
import { codeOf, messageOf, StartupError } from '../runtime/startup-error.ts';

// Node's five minutes would cut off a 100 MB upload on a phone's connection.
const REQUEST_TIMEOUT_MS = 60 * 60_000;
const IDLE_TIMEOUT_MS = 2 * 60_000;
// Longer than a balancer's usual minute. Otherwise it may send a request down a closing connection.
const KEEP_ALIVE_MS = 75_000;
const CLOSING_GRACE_MS = 3000;

const answerUnavailable: RequestListener = (_request, response) => {
  response.writeHead(503, { 'Content-Type': 'application/json', Refresh: '2' });
  response.end(JSON.stringify({ error: new Refusal('unavailable') }));
};

/** Takes the port at once, so that a busy one is known before any slow step, and answers 503. */
export async function listen(host: string, port: number, settingPrefix = ''): Promise<Server> {
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    answerUnavailable,
  );
  server.setTimeout(IDLE_TIMEOUT_MS);
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    throw new StartupError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop the program that has it, or set ${settingPrefix}PORT to another number.`
        : `Cannot listen on ${host} port ${port} (${messageOf(error)}). Set ${settingPrefix}HOST to an address of this machine and ${settingPrefix}PORT to a number above 1023.`,
    );
  }
}

export function serveWith(server: Server, listener: RequestListener): void {
  server.off('request', answerUnavailable).on('request', listener);
}

export function portOf(server: Server): number {
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The server is not listening.');
  return address.port;
}

/** Lets requests under way finish, for a moment. */
export async function closeServer(server: Server): Promise<void> {
  if (!server.listening) return;
  const closed = new Promise((done) => server.close(done));
  // An unplugged screen never answers the goodbye, and its socket would hold this up for 30 s.
  await Promise.race([closed, sleep(CLOSING_GRACE_MS, undefined, { ref: false })]);
  server.closeAllConnections();
}
