import type { Namespace } from 'socket.io';
import { Adapter, type BroadcastOptions } from 'socket.io-adapter';
import { textFrame } from './text-frame.ts';

const ENGINE_MESSAGE = '4';

type Packet = Parameters<Namespace['server']['encoder']['encode']>[0];

/**
 * Socket.IO's own adapter gives each socket a header and a payload, and checks each against those
 * that it has done. A broadcast to one room needs neither: this makes one write of one buffer.
 */
export class QuickAdapter extends Adapter {
  declare readonly nsp: Namespace;

  override broadcast(packet: Packet, options: BroadcastOptions): void {
    const { rooms, except, flags } = options;
    const [room] = rooms;
    const isPlain = rooms.size === 1 && !except?.size && !flags?.volatile;
    if (room === undefined || !isPlain) return super.broadcast(packet, options);
    const members = this.rooms.get(room);
    if (!members) return;

    // Our events are all JSON. Socket.IO's encoder would first search each one for binary data.
    const { name } = this.nsp;
    const text = `${packet.type}${name === '/' ? '' : `${name},`}${JSON.stringify(packet.data)}`;

    // A socket that is polling ignores the frame, and is sent the text.
    const sending = { compress: false, wsPreEncodedFrame: [textFrame(ENGINE_MESSAGE + text)] };
    for (const id of members) this.nsp.sockets.get(id)?.conn.write(text, sending);
  }
}
