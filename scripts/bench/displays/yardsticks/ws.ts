import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { textFrame } from '#server/platform/live/text-frame.ts';
import { serveYardstick } from './serve.ts';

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

  return (business, feed, patch) => {
    frame = textFrame(JSON.stringify(feed));
    const sent = patch ? textFrame(JSON.stringify(patch)) : frame;
    for (const socket of rooms.get(business) ?? []) socket.write(sent);
  };
});
