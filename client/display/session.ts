import { createDeviceClock } from '#client/stage/device-clock.ts';
import { mainFileOf, type MediaSources } from '#client/stage/media-sources.ts';
import type { PlayerReports } from '#client/stage/reports.ts';
import type { Clock } from '#shared/playback/clock.ts';
import { rotationAt } from '#shared/playback/programme.ts';
import type { DisplayAuth } from '#shared/protocol/events.ts';
import { allowOfflineStart, forgetOfflineStart } from './shell/offline-start.ts';
import { createUpdater } from './shell/updater.ts';
import { keepTime } from './clock/keep-time.ts';
import { createServerClock } from './clock/server-clock.ts';
import type { LinkState } from './link-state.ts';
import { openLink } from './link.ts';
import { download } from './offline/download.ts';
import { createMediaLibrary, filesOf } from './offline/media-library.ts';
import type { OfflineStore } from './offline/store.ts';
import { readSnapshot, type Snapshot } from './read-snapshot.ts';
import { ignore } from './within.ts';

const RENEW_MS = 60 * 60_000;

/** All that the page draws from. */
export interface View extends PlayerReports {
  link: LinkState;
  sources: MediaSources;
  clock: Clock;
}

interface SessionOptions {
  auth: DisplayAuth;
  store: OfflineStore;
  show: (view: View) => void;
}

/** Joins the server, the store, the clock and the updater, for as long as the page is open. */
export function startSession({ auth, store, show }: SessionOptions): void {
  let state: LinkState = { status: 'loading' };
  const clock = createServerClock(createDeviceClock().now);
  const library = createMediaLibrary({ store, download, onChange: publish });
  const updater = createUpdater(() => {
    const isIdle = state.status !== 'playing' || rotationAt(state.feed, clock.now()).length === 0;
    if (isIdle) updater.reloadIfDue();
  });

  function publish(): void {
    show({
      link: state,
      sources: library.getSources(),
      clock,
      onBetweenItems: updater.reloadIfDue,
      onFailed: (item) => library.verify(mainFileOf(item)),
    });
  }

  function keep(feed: Snapshot, isCurrent: boolean): void {
    const files = filesOf([...rotationAt(feed, clock.now()), ...feed.items]);
    const record = { feed, files: files.map(({ url }) => url), savedAt: clock.now() };
    if (isCurrent) store.writeFeed(record).catch(ignore);
    library.hold(files);
  }

  function forget(): void {
    library.hold([]);
    store.clear().catch(ignore);
    forgetOfflineStart().catch(ignore);
  }

  function onChange(next: LinkState): void {
    state = next;
    if (next.status === 'playing') keep(next.feed, next.isCurrent);
    if (next.status === 'failed' && next.fault === 'business-not-found') forget();
    publish();
  }

  function onConnect(): void {
    library.retryMissing();
    updater.check();
    allowOfflineStart().catch(ignore);
  }

  const storedFeed = store.readFeed().then(readSnapshot, ignore);
  const link = openLink({
    auth,
    clock,
    storedFeed,
    onChange,
    onConnect,
    onOutdated: updater.check,
  });
  keepTime(clock, link.synchronise);
  publish();

  // The browser's copy of the page, and the stored feed, would both lapse on a quiet connection.
  setInterval(() => {
    if (!link.isConnected() || state.status !== 'playing') return;
    keep(state.feed, state.isCurrent);
    updater.check();
  }, RENEW_MS);
}
