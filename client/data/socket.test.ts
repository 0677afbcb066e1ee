import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, jest, test } from '@jest/globals';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { eventually } from '#server/testing/eventually.ts';
import { keepConnected, TRANSPORTS } from './socket.ts';

afterEach(() => void jest.useRealTimers());

/** The longest pause between tries, in ten minutes of being refused. */
function longestPause(code) {
  jest.useFakeTimers();
  const pauses = [];
  let refusedAt = Date.now();
  const socket = Object.assign(new EventEmitter(), {
    io: { opts: {} },
    connect() {
      pauses.push(Date.now() - refusedAt);
      refusedAt = Date.now();
      socket.emit('connect_error', { data: { code } });
    },
  });
  keepConnected(socket);
  socket.connect();
  jest.advanceTimersByTime(600_000);
  return Math.max(...pauses);
}

test('tries again soon throughout an outage, and rests longer after a real no', () => {
  expect(longestPause('unavailable')).toBeGreaterThanOrEqual(2000);
  expect(longestPause('unavailable')).toBeLessThanOrEqual(4000);
  expect(longestPause('business-not-found')).toBeGreaterThan(7000);
});

test('goes back to WebSockets after a timeout, where polling meets another server', async () => {
  const server = createServer();
  const sockets = new Server(server);
  let held;
  sockets.engine.use((request, _response, next) => {
    // The first try meets an outage. Later, no request finds the session that it names.
    if (!held) held = request.socket;
    else next(request.url.includes('sid=') ? new Error('Session ID unknown') : undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const options = { ...TRANSPORTS, timeout: 500, reconnectionDelay: 10, reconnectionDelayMax: 10 };
  const socket = io(`http://127.0.0.1:${server.address().port}`, options);
  const close = keepConnected(socket);

  try {
    await eventually(() => expect(socket.connected).toBe(true));
    expect(socket.io.engine.transport.name).toBe('websocket');
  } finally {
    close();
    held?.destroy();
    await sockets.close();
  }
});
