import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { serveYardstick } from './serve.ts';

const FINAL_TEXT = 0x81;

/** An unmasked WebSocket message, header and all, in one buffer (RFC 6455, section 5.2). */
function textFrame(text: string): Buffer {
  const payload = Buffer.from(text);
  const { length } = payload;
  if (length < 126) return Buffer.concat([Buffer.from([FINAL_TEXT, length]), payload]);

  const isShort = length < 2 ** 16;
  const header = Buffer.alloc(isShort ? 4 : 10);
  header.set([FINAL_TEXT, isShort ? 126 : 127]);
  if (isShort) header.writeUInt16BE(length, 2);
  else header.writeUInt32BE(length, 6);
  return Buffer.concat([header, payload]);
}

await serveYardstick((server, current) => {
  const rooms = new Map<string, Socket[]>();
  let frame = textFrame(JSON.stringify(current));

  new WebSocketServer({ server }).on('connection', (client, { url = '', socket }) => {
    const business = decodeURIComponent(url.slice(1));
    const room = rooms.get(business) ?? [];
    rooms.set(business, room);
    room.push(socket);
    client.on('error', () => client.terminate());
    socket.write(frame);
  });

  return (business, feed) => {
    frame = textFrame(JSON.stringify(feed));
    for (const socket of rooms.get(business) ?? []) socket.write(frame);
  };
});
