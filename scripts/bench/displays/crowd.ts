import type { Socket } from 'node:net';
import pLimit from 'p-limit';
import { clientFrame, openLightSocket } from './light-socket.ts';

// Just under Node's default queue of connections, past which the kernel makes a client wait 1 s.
const CONNECTING_AT_ONCE = 500;
export const GIVE_UP_MS = 60_000;

const HEADING_BYTES = 24;
const FEED_HEADING = /^(?:42\["feed-(?:changed|patched)"|\{)/;
const PONG = clientFrame('3');

export interface Address {
  url: string;
  speaks: 'socket.io' | 'ws';
}

/** What a display does with each packet, of which `heading` is the start. It throws at a fault. */
export type Hear = (heading: string, packet: Buffer) => void;

export interface Display {
  business: string;
  auth: object;
  /** For one that does more than listen. */
  start?: (send: (frame: Buffer) => void) => Hear;
}

export interface Crowd {
  /** Ends when each has its feed. */
  connect: (displays: Display[]) => Promise<void>;
  /** Ends when `count` displays have been sent a feed, or a patch to one, with the text in it. */
  hear: (text: string, count: number) => Promise<void>;
  /** Throws if any display has been refused something, or dropped. */
  requireNoFault: () => void;
  /** As JSON, if its displays take no patches. */
  firstFeed: () => string;
  close: () => void;
}

/** Each asks for its look as on a first visit, and is sent every feed whole. */
export const anonymousDisplay = (business: string): Display => ({
  business,
  auth: { business, look: '' },
});

/** Clients that do as little as they can, so that it is the server that is measured. */
export function createCrowd({ url, speaks }: Address): Crowd {
  const sockets: Socket[] = [];
  const readBuffer = Buffer.alloc(64 * 1024);
  const engineUrl = new URL('/socket.io/?EIO=4&transport=websocket', url);
  let firstFeed = '';
  let fault: Error | undefined;
  let onFeed: (packet: Buffer) => void = () => {};

  function open({ business, auth, start }: Display): Promise<void> {
    return new Promise((resolve, reject) => {
      const target = speaks === 'ws' ? new URL(`/${business}`, url) : engineUrl;
      const socket = openLightSocket(target, readBuffer, (packet) => {
        try {
          read(packet.toString('latin1', 0, HEADING_BYTES), packet);
        } catch (error) {
          socket.destroy(error as Error);
        }
      });
      const hear = start?.((frame) => socket.write(frame));
      const fail = (error: Error): void => reject((fault ??= error));
      socket.on('error', fail).on('end', () => fail(new Error('A display was dropped.')));
      sockets.push(socket);

      // Engine.IO's packets: 0 opens, 2 pings, and 44 is a refusal.
      function read(heading: string, packet: Buffer): void {
        if (FEED_HEADING.test(heading)) {
          firstFeed ||= packet.toString();
          resolve();
          onFeed(packet);
        } else if (heading.startsWith('0')) socket.write(clientFrame(`40${JSON.stringify(auth)}`));
        else if (heading === '2') socket.write(PONG);
        else if (heading.startsWith('44')) throw new Error(`Refused: ${packet.toString()}`);
        hear?.(heading, packet);
      }
    });
  }

  return {
    async connect(displays) {
      const limit = pLimit(CONNECTING_AT_ONCE);
      await Promise.all(displays.map((display) => limit(open, display)));
    },

    hear(text, count) {
      const wanted = Buffer.from(text);
      let missing = count;
      return new Promise((resolve, reject) => {
        setTimeout(
          () => reject(fault ?? new Error(`${missing} displays missed an edit.`)),
          GIVE_UP_MS,
        ).unref();
        onFeed = (packet) => {
          if (packet.includes(wanted)) missing -= 1;
          if (missing === 0) resolve();
        };
      });
    },

    requireNoFault() {
      if (fault) throw fault;
    },

    firstFeed: () => firstFeed.slice(firstFeed.indexOf('{'), firstFeed.lastIndexOf('}') + 1),
    close: () => sockets.forEach((socket) => socket.destroy()),
  };
}
