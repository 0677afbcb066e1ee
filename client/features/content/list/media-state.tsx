import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { mainFileOf } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { useWorkspace } from '../workspace.ts';
import styles from './media-state.module.css';

/** How an item's conversion is going, or why it failed. Nothing once its file is ready. */
export function MediaState({
  item,
  isDue,
}: {
  item: FeedItem;
  isDue: boolean;
}): ReactElement | null {
  const { edit } = useWorkspace();
  const url = mainFileOf(item.content);
  const upload = useTopic('media').snapshot?.[url];

  if (item.media?.status === 'failed') {
    return (
      <div className={styles.failure}>
        <p role="alert">{item.media.message}</p>
        <Button onClick={() => edit(item)}>Replace file</Button>
      </div>
    );
  }
  if (item.media?.status !== 'processing') return null;
  const progress = upload?.status === 'ready' ? 1 : upload?.progress;
  return (
    <label className={styles.conversion}>
      <span>
        Converting <bdi>{upload?.fileName}</bdi>
        {progress ? `, ${Math.floor(progress * 100)}%` : ''}.{isDue && ' Goes on air when ready.'}
      </span>
      <progress value={progress || undefined} />
    </label>
  );
}
