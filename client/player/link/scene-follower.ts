import { followTopic } from '#client/data/follow.ts';
import { feedsOf, type Layout } from '#shared/layouts/layout.ts';
import { compile, type Programme } from '#shared/programme/programme.ts';
import type { DisplaySocket } from './link.ts';
import { readSnapshot, type Snapshot } from './read-snapshot.ts';

/** How long a layout waits for its feeds. After that, the zones that lack theirs show the brand. */
export const PATIENCE_MS = 3000;

/** What a paired screen's setup tells it to play. */
export interface Assignment {
  shopId?: string;
  feedId?: string;
  layout?: Layout;
}

/** What is on show. With no layout, its one feed has the whole screen. */
export interface Scene {
  layout?: Layout;
  /** Each once, and as this shop plays it. */
  feeds: (Snapshot & { programme: Programme })[];
}

export interface SceneFollower {
  assign: (assignment: Assignment) => void;
  /** `own` is the feed that came unasked. The last scene stays until the next one is whole. */
  arrange: (own: Snapshot) => Scene;
  /** Takes up what was stored, unless the server has been quicker. */
  restore: (stored: unknown) => void;
  getStored: () => Snapshot[] | undefined;
}

const readAll = (feeds: unknown): Snapshot[] =>
  Object.values(feeds ?? {})
    .map(readSnapshot)
    .filter((feed) => feed !== undefined);

/** Joins a setup and its feeds, which arrive apart and in either order. */
export function createSceneFollower(socket: DisplaySocket, onChange: () => void): SceneFollower {
  let wanted: Assignment = {};
  let scene: Scene = { feeds: [] };
  let sent: Snapshot[] | undefined;
  let topic = '';
  let stop: (() => void) | undefined;
  let patience: ReturnType<typeof setTimeout> | undefined;

  function hear(feeds: unknown): void {
    sent = readAll(feeds);
    onChange();
  }

  return {
    getStored: () => sent,

    restore(stored) {
      if (topic && !sent) sent = readAll(stored);
    },

    assign(assignment) {
      const { layout, shopId } = (wanted = assignment);
      clearTimeout(patience);
      if (layout) {
        patience = setTimeout(() => {
          patience = undefined;
          onChange();
        }, PATIENCE_MS);
      } else sent = undefined;

      const next = layout ? `${layout.id} ${shopId}` : '';
      if (next === topic) return;
      topic = next;
      stop?.();
      stop = layout && followTopic(socket, 'layout-feeds', {}, hear);
    },

    arrange(own) {
      const { layout, feedId, shopId } = wanted;
      const known = [...(sent ?? []), own, ...scene.feeds];
      const found = layout ? feedsOf(layout).map((id) => known.find((it) => it.id === id)) : [own];
      // Until its own comes back, the unasked feed is still the layout's first.
      const mustWait = layout
        ? patience && found.includes(undefined)
        : scene.layout && own.id !== feedId;
      if (mustWait) return scene;
      const feeds = found
        .filter((feed) => feed !== undefined)
        .map((feed) => ({ ...feed, programme: compile(feed, shopId) }));
      return (scene = { layout, feeds });
    },
  };
}
