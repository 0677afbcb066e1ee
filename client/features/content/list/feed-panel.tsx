import { CalendarDays, ListVideo } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Badge } from '#client/ui/status/badge.tsx';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import type { EditableFeed, FeedItem } from '#shared/feed/feed.ts';
import { feedQuery, SCHEDULE_PATH } from '../paths.ts';
import { Receipts } from '../receipts/receipts.tsx';
import type { FeedStore } from '../feed-store.ts';
import { FeedList } from './feed-list.tsx';
import styles from './feed-panel.module.css';
import { StorageMeter } from './storage-meter.tsx';
import { useListActions } from './use-list-actions.ts';

interface FeedPanelProps {
  store: FeedStore;
  feed: EditableFeed;
}

export function FeedPanel({ store, feed }: FeedPanelProps): ReactElement {
  const { move, remove } = useListActions(store, feed.id);
  const heading = useRef<HTMLHeadingElement>(null);

  function onRemove(item: FeedItem): void {
    // The pressed button is about to go, and the keyboard's place would go with it.
    heading.current?.focus({ preventScroll: true });
    void remove(item);
  }

  return (
    <Card className={styles.panel}>
      <div className={styles.top}>
        <h2 ref={heading} tabIndex={-1}>
          Feed
        </h2>
        <p>
          {feed.items.length} of {feed.maxItems} items
        </p>
        <SaveState store={store} feed={feed} />
        <LinkButton icon={CalendarDays} to={SCHEDULE_PATH + feedQuery(feed)}>
          Week view
        </LinkButton>
      </div>
      <Receipts store={store} feed={feed} />
      {feed.items.length > 0 ? (
        <FeedList
          feed={feed}
          onRemove={onRemove}
          onMove={(item, beforeId) => void move(item, beforeId)}
        />
      ) : (
        <EmptyState icon={ListVideo} title="Your feed is empty">
          Create an announcement from a photo, or upload a video. It appears on your display as soon
          as you add it.
        </EmptyState>
      )}
      <StorageMeter items={feed.items} />
    </Card>
  );
}

function SaveState({ store, feed }: FeedPanelProps): ReactElement {
  const { connection, pending: queue } = useStore(store);
  const pending = queue.filter(({ feedId }) => feedId === feed.id);
  if (connection !== 'online') {
    return (
      <Badge tone="warning">{pending.length > 0 ? `${pending.length} unsent` : 'Offline'}</Badge>
    );
  }
  return pending.length > 0 ? (
    <Badge tone="neutral">Saving…</Badge>
  ) : (
    <Badge tone="success">Saved</Badge>
  );
}
