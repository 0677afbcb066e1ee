import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import type { ScreenReport } from '#shared/screens/report.ts';

// Just under Node's default queue of connections, past which the kernel makes a client wait 1 s.
const CONNECTING_AT_ONCE = 500;
const GIVE_UP_MS = 60_000;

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
  /** The last feed that came, as JSON. */
  lastFeed: () => string;
  close: () => void;
}

function receiptFor(id: string, revision: number): string {
  const report: ScreenReport = {
    feed: { id, revision },
    downloads: { held: 1, total: 1, isStreaming: false },
    showing: 'item',
    itemId: id,
    width: 1920,
    height: 1080,
    build: 'bench',
    lastError: null,
  };
  return `42${JSON.stringify(['report', report])}`;
}

/** Clients that do as little as they can, so that it is the server that is measured. */
export function createCrowd({ url, speaks }: Address): Crowd {
  const base = url.replace('http', 'ws');
  const sockets: WebSocket[] = [];
  let lastMessage: Buffer = Buffer.alloc(0);
  let receipt: { heading?: string; text: string } = { text: '' };
  let onFeed: (message: Buffer) => void = () => {};

  function open({ business, screenToken }: Display): Promise<void> {
    const path =
      speaks === 'ws'
        ? `/${encodeURIComponent(business)}`
        : '/socket.io/?EIO=4&transport=websocket';
    const socket = new WebSocket(base + path, {
      perMessageDeflate: false,
      skipUTF8Validation: true,
      // With a mask of zeros, ws has nothing to compute.
      generateMask: (mask) => void mask.fill(0),
    });
    sockets.push(socket);

    return new Promise((resolve, reject) => {
      socket.on('error', reject).on('close', () => reject(new Error('A display was dropped.')));
      socket.on('message', (message: Buffer) => {
        const start = message.toString('latin1', 0, HEADING_BYTES);
        const [heading, feedId, revision] = FEED_HEADING.exec(start) ?? [];
        if (feedId) {
          lastMessage = message;
          resolve();
          onFeed(message);
          if (!screenToken) return;
          if (receipt.heading !== heading)
            receipt = { heading, text: receiptFor(feedId, Number(revision)) };
          socket.send(receipt.text);
        }
        // Engine.IO's packets: 0 opens, 2 pings, and 44 is a refusal.
        else if (start[0] === '0') {
          socket.send(`40${JSON.stringify(screenToken ? { screenToken } : { business })}`);
        } else if (start === '2') socket.send('3');
        else if (start.startsWith('44')) reject(new Error(`A display was refused: ${start}`));
      });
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

    lastFeed: () =>
      lastMessage.toString('utf8', lastMessage.indexOf('{'), lastMessage.lastIndexOf('}') + 1),
    close: () => sockets.forEach((socket) => socket.terminate()),
  };
}
