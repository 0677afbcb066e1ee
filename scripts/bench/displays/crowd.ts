import type { Socket } from 'node:net';
import pLimit from 'p-limit';
import type { ScreenReport } from '#shared/screens/report.ts';
import { clientFrame, openLightSocket } from './light-socket.ts';

// Just under Node's default queue of connections, past which the kernel makes a client wait 1 s.
const CONNECTING_AT_ONCE = 500;
export const GIVE_UP_MS = 60_000;

const FEED_HEADING = /\{"id":"(\w+)","name":"[^"]*","revision":(\d+)/;
const HEADING_BYTES = 120;

export interface Display {
  business: string;
  /** With one, it sends a receipt for each feed, as the player does. */
  screenToken?: string;
}

export interface Address {
  url: string;
  speaks: 'socket.io' | 'ws';
}

export interface Crowd {
  /** Ends when each has its feed. Any refusal fails it. */
  connect: (displays: Display[]) => Promise<void>;
  /** Ends when `count` displays have been sent a feed that contains the text. */
  hear: (text: string, count: number) => Promise<void>;
  /** Has one screen report that it has moved on to an item. */
  show: (screen: number, itemId: string) => void;
  /** As JSON. */
  firstFeed: () => string;
  close: () => void;
}

function receiptFor(id: string, revision: number, itemId = id): Buffer {
  const report: ScreenReport = {
    feed: { id, revision },
    downloads: { held: 1, total: 1, isStreaming: false },
    showing: 'item',
    itemId,
    width: 1920,
    height: 1080,
    build: 'bench',
    lastError: null,
  };
  return clientFrame(`42${JSON.stringify(['report', report])}`);
}

/** Clients that do as little as they can, so that it is the server that is measured. */
export function createCrowd({ url, speaks }: Address): Crowd {
  const sockets: Socket[] = [];
  const readBuffer = Buffer.alloc(64 * 1024);
  let firstFeed = '';
  let receipt: { heading: string; feed: [id: string, revision: number]; frame: Buffer } | undefined;
  let onFeed: (message: Buffer) => void = () => {};

  function open({ business, screenToken }: Display): Promise<void> {
    const path = speaks === 'ws' ? `/${business}` : '/socket.io/?EIO=4&transport=websocket';

    return new Promise((resolve, reject) => {
      const socket = openLightSocket(new URL(path, url), readBuffer, (message) => {
        const start = message.toString('latin1', 0, HEADING_BYTES);
        const [heading, feedId = '', revision] = FEED_HEADING.exec(start) ?? [];
        if (!heading) return answerEngine(start);

        firstFeed ||= message.toString();
        resolve();
        onFeed(message);
        if (!screenToken) return;
        if (receipt?.heading !== heading) {
          const feed: [string, number] = [feedId, Number(revision)];
          receipt = { heading, feed, frame: receiptFor(...feed) };
        }
        socket.write(receipt.frame);
      });
      socket.on('error', reject).on('close', () => reject(new Error('A display was dropped.')));
      sockets.push(socket);

      // Engine.IO's packets: 0 opens, 2 pings, and 44 is a refusal.
      function answerEngine(packet: string): void {
        // Each asks for its look as on a first visit, which costs more than a reconnect does.
        const auth = { ...(screenToken ? { screenToken } : { business }), look: '' };
        if (packet.startsWith('0')) socket.write(clientFrame(`40${JSON.stringify(auth)}`));
        else if (packet === '2') socket.write(clientFrame('3'));
        else if (packet.startsWith('44')) reject(new Error(`A display was refused: ${packet}`));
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
          () => reject(new Error(`${missing} displays missed an edit.`)),
          GIVE_UP_MS,
        ).unref();
        onFeed = (message) => {
          if (message.includes(wanted)) missing -= 1;
          if (missing === 0) resolve();
        };
      });
    },

    show: (screen, itemId) =>
      receipt && sockets[screen]?.write(receiptFor(...receipt.feed, itemId)),
    firstFeed: () => firstFeed.slice(firstFeed.indexOf('{'), firstFeed.lastIndexOf('}') + 1),
    close: () => sockets.forEach((socket) => socket.destroy()),
  };
}
