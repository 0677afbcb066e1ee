import type { Feed } from '#shared/feed/feed.ts';
import { DISPLAY_PROTOCOL, type DisplayAuth, type Reply } from '#shared/protocol/events.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import { CLOCK_SAMPLES, REPORT_GAP_MS } from '#shared/screens/pace.ts';
import type { Display } from './crowd.ts';
import { holdFeed, payloadOf, type HeldFeed } from './held-feed.ts';
import { clientFrame } from './light-socket.ts';
import type { Business } from './seed.ts';

const RETRY_MS = 30_000;

/** What the screens of one crowd have in common. */
export interface Surroundings {
  /** By business, as it was first sent. */
  feeds: Map<string, HeldFeed>;
  /** What the server told them before it went away. */
  spreadMs: number;
  /** Runs a task once the packets that are waiting have been read. */
  soon: (task: () => void) => void;
  after: (ms: number, task: () => void) => void;
  download: (path: string, onDone?: () => void) => void;
  /** A screen has its feed, its menu and the time. */
  onReady: () => void;
}

export interface Screen extends Display {
  showNextItem: () => void;
  readClock: () => void;
  uploadPlays: (ms: number) => void;
  renewPage: () => void;
}

/** Says what `client/player` says when it reconnects, holding its look and its files. */
export function createScreen(
  { name: business, look }: Business,
  screenToken: string,
  { feeds, spreadMs, soon, after, download, onReady }: Surroundings,
): Screen {
  const answers = new Map<number, { event: string; request: object; onResult: () => void }>();
  const awaited = new Set(['feed', 'menu', 'time']);
  let send: (frame: Buffer) => void = () => {};
  let feed = feeds.get(business);
  let [questions, turn, filesMissing, quietUntil] = [0, 0, 0, 0];
  let lastReport: Buffer | undefined;
  let isReportDue = false;

  function ask(event: string, request: object, onResult = (): void => {}): void {
    questions += 1;
    answers.set(questions, { event, request, onResult });
    send(clientFrame(`42${questions}${JSON.stringify([event, request])}`));
  }

  function hearAnswer(heading: string, packet: Buffer): void {
    const question = Number.parseInt(heading.slice(2));
    const [reply] = JSON.parse(packet.toString('utf8', heading.indexOf('['))) as [Reply<never>];
    const asked = answers.get(question);
    answers.delete(question);
    if (!('error' in reply)) return asked?.onResult();
    if (asked?.event !== 'log-plays' || reply.error.code !== 'unavailable')
      throw new Error(`A screen's ${asked?.event} was refused: ${reply.error.message}`);
    // The player keeps its plays when the server is too busy for them.
    console.log('An upload of plays was put off.');
    after(RETRY_MS, () => ask(asked.event, asked.request));
  }

  function has(part: string): void {
    if (awaited.delete(part) && awaited.size === 0) onReady();
  }

  function sendReport(): void {
    isReportDue = false;
    const frame = feed?.report(turn, filesMissing);
    if (!frame || frame === lastReport) return;
    send((lastReport = frame));
    quietUntil = performance.now() + REPORT_GAP_MS;
  }

  function report(): void {
    if (isReportDue) return;
    isReportDue = true;
    const waitMs = quietUntil - performance.now();
    if (waitMs > 0) after(waitMs, () => soon(sendReport));
    else soon(sendReport);
  }

  function onConnect(): void {
    ask('read-clock', {}, () => has('time'));
    after(Math.random() * spreadMs, renewPage);
    ask('follow-menu', {});
    report();
  }

  function takeWhole(packet: Buffer): void {
    feed = feeds.get(business) ?? holdFeed(payloadOf<Feed>(packet));
    feeds.set(business, feed);
    has('feed');
    report();
  }

  function takePatch(packet: Buffer): void {
    feed = feed?.patched(packet);
    for (const url of feed?.newFiles ?? []) {
      filesMissing += 1;
      download(url, () => {
        filesMissing -= 1;
        report();
      });
    }
    report();
  }

  function readClock(samplesLeft: number): void {
    if (samplesLeft > 0) ask('read-clock', {}, () => readClock(samplesLeft - 1));
  }

  const renewPage = (): void => download(SCREEN_PATH);
  const auth: DisplayAuth = {
    screenToken,
    protocol: DISPLAY_PROTOCOL,
    patches: true,
    look,
    hasMessages: false,
  };

  return {
    business,
    auth,
    renewPage,
    readClock: () => readClock(CLOCK_SAMPLES),
    uploadPlays: (ms) => feed && ask('log-plays', feed.plays(`batch-${Date.now()}`, ms)),

    showNextItem() {
      turn += 1;
      report();
    },

    start(write) {
      send = write;
      return (heading, packet) => {
        if (heading.startsWith('42["feed-patched"')) takePatch(packet);
        else if (heading.startsWith('42["feed-changed"')) takeWhole(packet);
        else if (heading.startsWith('42["menu-changed"')) has('menu');
        else if (heading.startsWith('43')) hearAnswer(heading, packet);
        else if (heading.startsWith('40')) onConnect();
      };
    },
  };
}
