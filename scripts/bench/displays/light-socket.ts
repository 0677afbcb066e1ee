import { connect, type Socket } from 'node:net';

const HANDSHAKE_END = '\r\n\r\n';

/** A short text message from a client. A mask of zeros leaves the payload as it is. */
export function clientFrame(text: string): Buffer {
  const payload = Buffer.from(text);
  const { length } = payload;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([0x81, ...size, 0, 0, 0, 0]), payload]);
}

/** Where the payload of the first frame starts and ends, once it is all there. Under 64 kB. */
function payloadIn(bytes: Buffer): [start: number, end: number] | undefined {
  const size = bytes[1] ?? Infinity;
  if (size === 126 && bytes.length < 4) return undefined;
  const [start, length] = size === 126 ? [4, bytes.readUInt16BE(2)] : [2, size];
  return start + length <= bytes.length ? [start, start + length] : undefined;
}

/**
 * Just enough of a WebSocket client. With the ws package, one process takes longer to read 10,000
 * messages than a server takes to send them. A message lies in `buffer`, until the next read.
 */
export function openLightSocket(
  url: URL,
  buffer: Buffer,
  onMessage: (message: Buffer) => void,
): Socket {
  let isOpen = false;
  let unread: Buffer | undefined;

  function onRead(length: number): boolean {
    let bytes = buffer.subarray(0, length);
    if (unread) bytes = Buffer.concat([unread, bytes]);
    if (!isOpen && bytes.includes(HANDSHAKE_END)) {
      if (!bytes.includes(' 101 ')) socket.destroy(new Error(`Not let in: ${bytes.toString()}`));
      bytes = bytes.subarray(bytes.indexOf(HANDSHAKE_END) + HANDSHAKE_END.length);
      isOpen = true;
    }
    for (let found = isOpen && payloadIn(bytes); found; found = payloadIn(bytes)) {
      onMessage(bytes.subarray(...found));
      bytes = bytes.subarray(found[1]);
    }
    unread = bytes.length > 0 ? Buffer.from(bytes) : undefined;
    return true;
  }

  const socket = connect({
    host: url.hostname,
    port: Number(url.port),
    noDelay: true,
    onread: { buffer, callback: onRead },
  });
  const request = [
    `GET ${url.pathname}${url.search} HTTP/1.1`,
    `Host: ${url.host}`,
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
  ];
  socket.write(request.join('\r\n') + HANDSHAKE_END);
  return socket;
}
