import { ORDERING_CODE } from '#client/content-types/ordering-code/use-code.ts';
import { loadSlide } from '#client/content-types/slides.ts';
import { type MediaSources } from '#client/stage/media-sources.ts';
import type { Look } from '#client/drawing/look.ts';
import type { Prices } from '#client/drawing/prices.ts';
import type { PlayerReports } from '#client/drawing/reports.ts';
import type { Clock } from '#client/stage/playback/clock.ts';
import { hasOrderingCode, type Content, type ContentType } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { itemsOnAir } from '#shared/programme/programme.ts';
import type { DisplayAuth } from '#shared/protocol/events.ts';
import { RENEW_MS } from '#shared/screens/pace.ts';
import type { SourceCopies } from '#shared/sources/entries.ts';
import type { Device } from './device.ts';
import { ignore, isFields } from './guards.ts';
import { isWithdrawn, type LinkState } from './link/link-state.ts';
import { openLink, type DisplaySocket } from './link/link.ts';
import { createMenuFollower } from './link/menu-follower.ts';
import { createMessageFollower } from './link/message-follower.ts';
import { createSceneFollower, type Assignment, type Scene } from './link/scene-follower.ts';
import { createSourceFollower } from './link/source-follower.ts';
import { createLookFollower } from './look/look-follower.ts';
import { download } from './storage/download.ts';
import { createMediaLibrary, filesOf } from './storage/media-library.ts';
import { createOfflineStore } from './storage/store.ts';
import { readSnapshot } from './link/read-snapshot.ts';
import { keepListed } from './parts.ts';
import { allowOfflineStart, forgetOfflineStart } from './shell/offline-start.ts';

/** All that the page draws its feeds from. */
export interface View extends Scene, PlayerReports {
  link: LinkState;
  sources: MediaSources;
  prices?: Prices;
  copies?: SourceCopies;
  /** For the strip, which checks them. */
  messages?: unknown;
  /** Nothing is drawn before there is one. */
  look?: Look;
  clock: Clock;
}

interface SessionOptions {
  auth: DisplayAuth;
  device: Device;
  /** What it stores goes under this. */
  name: string;
  /** Whether the feed is out of sight, so that a reload would go unnoticed. */
  isResting?: () => boolean;
  /** Called after each change, and never before `startSession` has returned. */
  show: (view: View) => void;
}

export interface Session {
  socket: DisplaySocket;
  getView: () => View;
  /** What it plays, and with which shop's loops and prices, from the next view on. */
  assign: (assignment: Assignment) => void;
  /** Disconnects for good, and deletes the feeds and their files. */
  end: () => void;
}

/** Joins the server, the store, the clock and the updater, to follow one address's feeds. */
export function startSession({ auth, device, name, isResting, show }: SessionOptions): Session {
  const { clock, updater } = device;
  let state: LinkState = { status: 'loading' };
  let scene: Scene = { feeds: [] };
  let shopId: string | undefined;
  let copies: SourceCopies | undefined;
  let isEnded = false;
  const store = createOfflineStore(name);
  const library = createMediaLibrary({ store, download, onChange: () => show(getView()) });
  const looks = createLookFollower(name, () => {
    keep();
    show(getView());
  });

  function getView(): View {
    const sources = library.getSources();
    const look = looks.get(sources);
    return {
      ...scene,
      link: state,
      sources,
      look,
      prices: menus.getPrices(sources, look?.t),
      copies,
      messages: messages.get(),
      clock,
      onBetweenItems: updater.reloadIfDue,
      onFailed: (item) => filesOf([item]).forEach(({ url }) => library.verify(url)),
    };
  }

  // Chromium 63 has no `flatMap`.
  const gather = (itemsOf: (feed: Scene['feeds'][number]) => FeedItem[]): FeedItem[] =>
    ([] as FeedItem[]).concat(...scene.feeds.map(itemsOf));
  const getOnAir = (): FeedItem[] => gather(({ programme }) => itemsOnAir(programme, clock.now()));

  function isIdle(): boolean {
    if (state.status !== 'playing' || isResting?.()) return true;
    return getOnAir().length === 0;
  }

  function keep(): void {
    // A layout that still waits for its feeds must not let go of their stored files.
    if (isEnded || state.status !== 'playing' || !(scene.layout ?? scene.feeds[0])) return;
    const { feed, isCurrent } = state;
    const items = gather((each) => each.items);
    const files = [...looks.getFiles(), ...filesOf([...getOnAir(), ...items]), ...menus.getFiles()];
    const stored = { ...feed, layoutFeeds: scenes.getStored(), prices: menus.getStored(), copies };
    const record = { feed: stored, files: files.map(({ url }) => url), savedAt: clock.now() };
    if (isCurrent) store.writeFeed(record).catch(ignore);
    library.hold(files);
    looks.keep();
    // Like the files, slides are fetched now: the server may be away when their turn comes.
    const contents = items.map(({ content }) => content);
    new Set(contents.map(({ type }) => type)).forEach((type) => {
      keepSlide(type, contents).catch(ignore);
    });
    if (looks.get(library.getSources())?.orderingUrl && contents.some(hasOrderingCode))
      ORDERING_CODE.load()
        .then(() => keepListed(ORDERING_CODE.name))
        .catch(ignore);
  }

  async function keepSlide(type: ContentType, contents: Content[]): Promise<void> {
    const { loadParts } = await loadSlide(type);
    const parts = loadParts?.(contents, menus.getStored()?.menu);
    await Promise.all([keepListed(`slide-${type}`), parts?.then((names) => keepListed(...names))]);
  }

  function forget(): void {
    looks.forget();
    messages.forget();
    nameLook();
    library.hold([]);
    store.clear().catch(ignore);
    forgetOfflineStart().catch(ignore);
  }

  function nameLook(): void {
    Object.assign(socket.auth, { look: looks.getVersion() });
  }

  function arrange(): void {
    if (isEnded || state.status !== 'playing') return;
    scene = scenes.arrange(state.feed);
    menus.followFor(scene.feeds, shopId);
    followSources(scene);
    keep();
  }

  function assign(assignment: Assignment): void {
    shopId = assignment.shopId;
    scenes.assign(assignment);
    arrange();
  }

  function onChange(next: LinkState): void {
    state = next;
    arrange();
    if (isWithdrawn(next)) forget();
    if (next.status !== 'loading') looks.makeDo();
    show(getView());
  }

  function onConnect(): void {
    library.retryMissing();
    allowOfflineStart().catch(ignore);
  }

  const storedFeed = store.readFeed().then((stored) => {
    if (!isFields(stored)) return undefined;
    scenes.restore(stored.layoutFeeds);
    menus.restore(stored.prices);
    copies ??= stored.copies as SourceCopies | undefined;
    return readSnapshot(stored);
  }, ignore);
  const { socket, synchronise, close } = openLink({
    auth,
    clock,
    storedFeed,
    whenLookIsReady: looks.whenReady,
    onChange,
    onConnect,
    onOutdated: updater.check,
  });
  nameLook();
  socket.on('look-changed', (payload) => {
    looks.hear(payload);
    nameLook();
  });
  const messages = createMessageFollower(socket, name, () => show(getView()));
  const scenes = createSceneFollower(socket, () => {
    arrange();
    show(getView());
  });
  const menus = createMenuFollower(socket, clock, () => {
    keep();
    show(getView());
  });
  const followSources = createSourceFollower(socket, (sent) => {
    copies = sent;
    keep();
    show(getView());
  });
  device.setActivity({ isIdle, synchronise });

  // The browser's copy of the page, and the stored feed, would both lapse on a quiet connection.
  const renewing = setInterval(() => {
    if (!socket.connected || state.status !== 'playing') return;
    keep();
    updater.check();
  }, RENEW_MS);

  function end(): void {
    isEnded = true;
    close();
    looks.stop();
    clearInterval(renewing);
    device.setActivity(undefined);
    forget();
  }

  return { socket, getView, assign, end };
}
