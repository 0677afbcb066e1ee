import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { clsx } from 'clsx';
import { GripVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { IconButton } from '#client/ui/buttons/button.tsx';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';
import { statusAt } from '#shared/schedule/on-air.ts';
import styles from './feed-row.module.css';
import { LinkNote } from './link-note.tsx';
import { MediaState } from './media-state.tsx';
import { RowActions } from './row-actions.tsx';
import { StatusBadge } from './status-badge.tsx';
import { isSoldOutEverywhere } from './stock-words.ts';
import { summaryOf } from './summary.ts';

interface FeedRowProps {
  feed: Feed;
  item: FeedItem;
  now: number;
  onRemove: () => void;
}

export function FeedRow({ feed, item, now, onRemove }: FeedRowProps): ReactElement {
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: item.id });
  const { timeZone } = feed;
  const { title } = item.content;
  const status = statusAt(item, timeZone, now);
  const shops = useTopic('fleet').snapshot?.shops;
  const isOffAir = status === 'active' && isSoldOutEverywhere(item, shops);

  return (
    <li
      ref={setNodeRef}
      className={clsx(styles.row, isDragging && styles.lifted)}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <IconButton
        ref={setActivatorNodeRef}
        className={styles.handle}
        icon={GripVertical}
        label={`Reorder ${title}`}
        {...attributes}
        {...listeners}
      />
      <div className={styles.thumbnail}>
        <SlidePreview content={item.content} media={item.media} />
      </div>
      <div className={styles.text}>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        {'description' in item.content && item.content.description && (
          <p className={styles.description}>
            <bdi>{item.content.description}</bdi>
          </p>
        )}
        <p className={styles.when}>{describeSchedule(item, timeZone, now)}</p>
        <p>{summaryOf(item)}</p>
        <LinkNote item={item} />
      </div>
      <div className={styles.status}>
        <StatusBadge status={isOffAir ? 'off-air' : status} media={item.media} />
      </div>
      <div className={styles.actions}>
        <RowActions feed={feed} item={item} onRemove={onRemove} />
      </div>
      <MediaState item={item} isDue={status === 'active'} />
    </li>
  );
}
