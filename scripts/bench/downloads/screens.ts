import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { MEGABYTE } from '#shared/media/rules.ts';
import { CAN_WAIT_HEADER } from '#shared/protocol/can-wait.ts';

const HEAD_END = '\r\n\r\n';
const SLOWEST_MB_PER_S = 20;
const SPEEDS = 5;
/** One screen in this many cannot store files, and streams in ranges with no turn. */
const STREAMING_ONE_IN = 100;
const RANGE_BYTES = 10 * MEGABYTE;

export interface Rollout {
  /** Downloads under way at the same moment. */
  peak: number;
  /** How often a screen was told to ask again. */
  waits: number;
  /** For each screen, how long it took to have the whole file. */
  seconds: number[];
}

const headerIn = (head: string, name: string): number =>
  Number(new RegExp(`^${name}: (\\d+)`, 'im').exec(head)?.[1]);

/** So many screens all hear of a new file at once, and fetch it at five different speeds. */
export async function rollOut(url: URL, fileBytes: number, screens: number): Promise<Rollout> {
  // Node's HTTP client makes a buffer for every 64 kB, and would be slower than the server.
  const buffer = Buffer.alloc(MEGABYTE);
  const startedAt = performance.now();
  let [running, peak, waits] = [0, 0, 0];

  /** Resolves with the answer's head once all of its body has come. */
  function fetchAt(bytesPerMs: number, header: string): Promise<string> {
    const askedAt = performance.now();
    let head = '';
    let received = 0;
    const isFile = (): boolean => head.startsWith('HTTP/1.1 20');

    function onRead(length: number): boolean {
      if (!head) {
        head = buffer.toString('latin1', 0, buffer.indexOf(HEAD_END) + HEAD_END.length);
        if (isFile()) peak = Math.max(peak, (running += 1));
      }
      received += length;
      const aheadMs = askedAt + received / bytesPerMs - performance.now();
      if (aheadMs > 1) setTimeout(() => socket.resume(), aheadMs);
      return aheadMs <= 1;
    }

    const onread = { buffer, callback: onRead };
    const socket = connect({ host: url.hostname, port: Number(url.port), onread });
    const lines = [
      `GET ${url.pathname} HTTP/1.1`,
      `Host: ${url.host}`,
      'Connection: close',
      header,
    ];
    socket.write(lines.join('\r\n') + HEAD_END);
    return new Promise((resolve, reject) => {
      socket.on('error', reject).on('end', () => {
        if (isFile()) running -= 1;
        const isWhole = isFile() && received - head.length === headerIn(head, 'Content-Length');
        if (isWhole || head.startsWith('HTTP/1.1 429')) resolve(head);
        else reject(new Error(`A download ended after ${received} bytes.\n${head}`));
      });
    });
  }

  async function store(bytesPerMs: number): Promise<void> {
    for (;;) {
      const waitSeconds = headerIn(
        await fetchAt(bytesPerMs, `${CAN_WAIT_HEADER}: 1`),
        'Retry-After',
      );
      if (!waitSeconds) return;
      waits += 1;
      await sleep(waitSeconds * 1000);
    }
  }

  async function stream(bytesPerMs: number): Promise<void> {
    for (let start = 0; start < fileBytes; start += RANGE_BYTES)
      await fetchAt(bytesPerMs, `Range: bytes=${start}-${start + RANGE_BYTES - 1}`);
  }

  const seconds = await Promise.all(
    Array.from({ length: screens }, async (_, index) => {
      const bytesPerMs = (SLOWEST_MB_PER_S * (1 + (index % SPEEDS)) * MEGABYTE) / 1000;
      await (index % STREAMING_ONE_IN === 0 ? stream : store)(bytesPerMs);
      return (performance.now() - startedAt) / 1000;
    }),
  );
  return { peak, waits, seconds };
}
