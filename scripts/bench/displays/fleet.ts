import { Agent, get } from 'node:http';
import { within } from '#client/data/retry.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { SCREEN_PATH } from '#shared/protocol/pages.ts';
import { uploadPace } from '#shared/reports/plays/limits.ts';
import { CLOCK_INTERVAL_MS, RENEW_MS, spreadMsFor } from '#shared/screens/pace.ts';
import { GIVE_UP_MS } from './crowd.ts';
import { ITEM_MS } from './held-feed.ts';
import { createScreen, type Screen, type Surroundings } from './screen.ts';
import type { Business } from './seed.ts';

const TICK_MS = 20;
const TASKS_AT_ONCE = 50;
const DOWNLOADS_AT_ONCE = 200;

export interface Fleet {
  /** The businesses take turns, as they do when a server comes back. */
  screens: Screen[];
  /** Ends when each has its feed, its menu and the time. */
  whenReady: () => Promise<void>;
  /** From now on, they do what playing screens do, out of step with each other. */
  play: () => void;
  /** Throws if a download has failed. */
  requireNoFault: () => void;
}

/** Real screens have a processor each. Here one's report must not keep another from its feed. */
function createTaskQueue(): Surroundings['soon'] {
  const tasks: (() => void)[] = [];
  function runSome(): void {
    for (const task of tasks.splice(0, TASKS_AT_ONCE)) task();
    if (tasks.length > 0) setImmediate(runSome);
  }
  return (task) => {
    if (tasks.push(task) === 1) setImmediate(runSome);
  };
}

/** Has each screen do something once in every period. */
function inTurn(screens: Screen[], periodMs: number, act: (it: Screen) => void): NodeJS.Timeout {
  const startedAt = performance.now();
  let done = 0;
  return setInterval(() => {
    const due = Math.floor(((performance.now() - startedAt) / periodMs) * screens.length);
    for (; done < due; done += 1) act(screens[done % screens.length] as Screen);
  }, TICK_MS);
}

/** The paired screens of these businesses, for a crowd to connect. */
export function createFleet(url: string, businesses: Business[], lifetime: Lifetime): Fleet {
  const timers: NodeJS.Timeout[] = [];
  // Each download has a connection of its own, as it would from a screen.
  const agent = new Agent({ maxSockets: DOWNLOADS_AT_ONCE });
  /** Each browser has the page already, and asks only whether it has changed. */
  const copies = new Map<string, string | undefined>();
  let [readyCount, isEnded] = [0, false];
  let fault: Error | undefined;
  let onAllReady = (): void => {};
  const ready = new Promise<void>((resolve) => (onAllReady = resolve));
  lifetime.onEnd(async () => {
    isEnded = true;
    timers.forEach((timer) => clearInterval(timer));
    agent.destroy();
  });

  const surroundings: Surroundings = {
    feeds: new Map(),
    spreadMs: spreadMsFor(businesses.flatMap(({ screenTokens }) => screenTokens).length),
    soon: createTaskQueue(),
    after: (ms, task) => void setTimeout(() => isEnded || task(), ms).unref(),
    download(path, onDone = () => {}) {
      const fail = ({ message }: Error): Error => (fault ??= new Error(`${path}: ${message}`));
      const headers = { connection: 'close', 'if-none-match': copies.get(path) ?? '' };
      get(url + path, { agent, headers }, (response) => {
        const {
          statusCode = 0,
          headers: { etag },
        } = response;
        if (![200, 304].includes(statusCode)) fail(new Error(`Status ${statusCode}.`));
        if (path === SCREEN_PATH) copies.set(path, etag);
        response.on('end', onDone).on('error', fail).resume();
      }).on('error', fail);
    },
    onReady() {
      readyCount += 1;
      if (readyCount === screens.length) onAllReady();
    },
  };
  const screens = (businesses[0]?.screenTokens ?? []).flatMap((_, place) =>
    businesses.map((it) => createScreen(it, it.screenTokens[place] ?? '', surroundings)),
  );

  return {
    screens,
    whenReady: () => within(GIVE_UP_MS, ready),

    play() {
      const uploadMs = uploadPace(screens.length).nextUploadMs;
      timers.push(
        inTurn(screens, ITEM_MS, (screen) => screen.showNextItem()),
        inTurn(screens, uploadMs, (screen) => screen.uploadPlays(uploadMs)),
        inTurn(screens, CLOCK_INTERVAL_MS, (screen) => screen.readClock()),
        inTurn(screens, RENEW_MS, (screen) => screen.renewPage()),
      );
    },

    requireNoFault() {
      if (fault) throw fault;
    },
  };
}
