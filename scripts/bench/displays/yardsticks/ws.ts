import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Feed } from '#shared/feed/feed.ts';
import { serveYardstick } from './serve.ts';

/** One text frame of 126 to 65,535 bytes (RFC 6455, section 5.2), to be written as it is. */
function frameOf(feed: Feed): Buffer {
  const payload = Buffer.from(JSON.stringify(feed));
  const header = Buffer.from([0x81, 126, 0, 0]);
  header.writeUInt16BE(payload.length, 2);
  return Buffer.concat([header, payload]);
}

await serveYardstick((server, current) => {
  const rooms = new Map<string, Socket[]>();
  let frame = frameOf(current);

  new WebSocketServer({ server }).on('connection', (client, { url = '', socket }) => {
    const business = decodeURIComponent(url.slice(1));
    const room = rooms.get(business) ?? [];
    rooms.set(business, room);
    room.push(socket);
    client.on('error', () => client.terminate());
    socket.write(frame);
  });

  return (business, feed) => {
    frame = frameOf(feed);
    for (const socket of rooms.get(business) ?? []) socket.write(frame);
  };
});
