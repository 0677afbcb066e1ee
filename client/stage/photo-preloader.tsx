import type { ReactElement } from 'react';
import { mainFileOf } from '#shared/content/content-media.ts';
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
        const { status, url } = sourceOf(mainFileOf(item.content), sources);
        const isStreamedPicture = status === 'streamed' && item.content.type !== 'video';
        return isStreamedPicture && url && <img key={item.id} src={url} alt="" />;
      })}
    </div>
  );
}
