import { followTopic } from '#client/data/follow.ts';
import type { SourceCopies } from '#shared/sources/entries.ts';
import type { DisplaySocket } from './link.ts';
import type { Scene } from './scene-follower.ts';

/** Gives the function to call with each scene. It follows sources for as long as that shows one. */
export function createSourceFollower(
  socket: DisplaySocket,
  hear: (copies: SourceCopies) => void,
): (scene: Scene) => void {
  let topic = '';
  let stop: (() => void) | undefined;

  return ({ feeds, layout }) => {
    const headlines = layout?.strip?.sourceId;
    const isShown =
      headlines ?? feeds.some(({ items }) => items.some(({ content }) => 'sourceId' in content));
    const wanted = isShown ? [headlines, ...feeds.map(({ id }) => id)].join() : '';
    if (wanted === topic) return;
    topic = wanted;
    stop?.();
    stop = wanted ? followTopic(socket, 'sources', {}, hear) : undefined;
  };
}
