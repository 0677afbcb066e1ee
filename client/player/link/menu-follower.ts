import { followTopic } from '#client/data/follow.ts';
import { smallCopyOf, type Prices } from '#client/drawing/prices.ts';
import type { MediaSources } from '#client/stage/media-sources.ts';
import type { Clock } from '#client/stage/playback/clock.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { needsMenu, offerIdOf, showsMenu } from '#shared/content/content.ts';
import { formatLocale } from '#shared/core/locale.ts';
import { ENGLISH, type Translate } from '#shared/core/message.ts';
import { DAY_MS, wallTimeAt } from '#shared/schedule/zone.ts';
import { isFields } from '../guards.ts';
import type { WantedFile } from '../storage/offline-file.ts';
import type { DisplaySocket } from './link.ts';
import type { Snapshot } from './read-snapshot.ts';

export interface StoredMenu {
  menu: Menu;
  /** When the server last vouched for it, which may be long after its last edit. */
  confirmedAt: number;
}

export interface MenuFollower {
  /** Follows the menu for as long as one of the feeds has a board or an offer slide. */
  followFor: (feeds: Snapshot[], shopId?: string) => void;
  /** Takes up what was stored, unless the server has been quicker. */
  restore: (stored: unknown) => void;
  getStored: () => StoredMenu | undefined;
  /** The pictures of boards with photos, and of offer slides. */
  getFiles: () => WantedFile[];
  getPrices: (sources: MediaSources, t?: Translate) => Prices | undefined;
}

const isMenu = (value: unknown): value is Menu => isFields(value) && Array.isArray(value.products);

export function createMenuFollower(
  socket: DisplaySocket,
  clock: Clock,
  onChange: () => void,
): MenuFollower {
  let kept: StoredMenu | undefined;
  let isLive = false;
  let timeZone = 'UTC';
  let topic = '';
  let hasPhotos = false;
  let played: Snapshot[] = [];
  let stop: (() => void) | undefined;

  function datedFrom(t: Translate): string | undefined {
    if (isLive || !kept || clock.now() - kept.confirmedAt <= DAY_MS) return undefined;
    const words = { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC' } as const;
    return new Date(wallTimeAt(kept.confirmedAt, timeZone)).toLocaleDateString(
      formatLocale(t),
      words,
    );
  }

  function hear(menu: unknown): void {
    if (!isMenu(menu)) return;
    kept = { menu, confirmedAt: clock.now() };
    isLive = true;
    onChange();
  }

  // Only a heartbeat proves a connection: a device that wakes learns late that it had lost its own.
  socket.io.on('ping', () => {
    if (isLive && kept) kept.confirmedAt = clock.now();
  });
  socket.on('disconnect', () => {
    const wasLive = isLive;
    isLive = false;
    if (wasLive) onChange();
  });

  return {
    getStored: () => (topic ? kept : undefined),
    getFiles() {
      const pictured = (hasPhotos && kept ? kept.menu.products : []).filter(({ image }) => image);
      // An offer slide draws its first picture large.
      const large = (kept?.menu.offers ?? [])
        .filter(({ id }) =>
          played.some(({ items }) => items.some((it) => offerIdOf(it.content) === id)),
        )
        .map(({ productIds }) => pictured.find((it) => !it.soldOut && productIds.includes(it.id)));
      return [
        ...pictured.map(({ image = '' }) => smallCopyOf(image)),
        ...large.map((it) => it?.image),
      ]
        .filter(Boolean)
        .map((url = '', rank) => ({ url, kind: 'image', rank }));
    },
    getPrices: (sources, t = ENGLISH) =>
      kept && {
        menu: kept.menu,
        datedFrom: () => datedFrom(t),
        urlOf: (url) => sources.get(url)?.url,
      },

    restore(stored) {
      if (kept || !isFields(stored) || !isMenu(stored.menu)) return;
      kept = { menu: stored.menu, confirmedAt: Number(stored.confirmedAt) || 0 };
      onChange();
    },

    followFor(feeds, shopId) {
      const withBoard = feeds.find(({ items }) => items.some(({ content }) => needsMenu(content)));
      hasPhotos = feeds.some(({ items }) =>
        items.some(({ content }) =>
          showsMenu(content) ? content.style === 'photos' : needsMenu(content),
        ),
      );
      played = feeds;
      timeZone = withBoard?.timeZone ?? timeZone;
      const wanted = withBoard ? [shopId, ...feeds.map(({ id }) => id)].join() : '';
      if (wanted === topic) return;
      topic = wanted;
      stop?.();
      stop = withBoard && followTopic(socket, 'menu', {}, hear);
    },
  };
}
