import type { ReactElement } from 'react';
import { mediaOf } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { sourceOf, type MediaSources } from './media-sources.ts';

interface PhotoPreloaderProps {
  items: readonly FeedItem[];
  sources?: MediaSources;
}

/** Fetches streamed pictures ahead of their turn, so that they are there when it comes. */
export function PhotoPreloader({ items, sources }: PhotoPreloaderProps): ReactElement {
  return (
    <div hidden>
      {items.map((item) => {
        const [main] = mediaOf(item.content);
        if (main?.kind !== 'image') return null;
        const { status, url } = sourceOf(main.url, sources);
        return status === 'streamed' && url && <img key={item.id} src={url} alt="" />;
      })}
    </div>
  );
}
