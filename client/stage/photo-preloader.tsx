import type { ReactElement } from 'react';
import type { FeedItem } from '#shared/feed/feed.ts';

/** Fetches photos ahead of their turn, so that they are there even if the server then is not. */
export function PhotoPreloader({ items }: { items: readonly FeedItem[] }): ReactElement {
  return (
    <div hidden>
      {items.map(
        ({ id, content }) =>
          content.type === 'announcement' &&
          content.backgroundImage && <img key={id} src={content.backgroundImage} alt="" />,
      )}
    </div>
  );
}
