import { Server } from 'socket.io';
import { serveYardstick } from './serve.ts';

await serveYardstick((server, current) => {
  const io = new Server(server);
  io.on('connection', (socket) => {
    void socket.join(String(socket.handshake.auth.business));
    socket.emit('feed-changed', current);
  });
  return (business, feed) => io.to(business).emit('feed-changed', feed);
});
