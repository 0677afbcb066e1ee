import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { clsx } from 'clsx';
import { GripVertical, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { Badge, type BadgeTone } from '#client/ui/badge.tsx';
import { IconButton } from '#client/ui/button.tsx';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { Status } from '#shared/schedule/on-air.ts';
import styles from './feed-row.module.css';
import { summaryOf } from './summary.ts';

const STATUS_LOOKS: Record<Status, { label: string; tone: BadgeTone }> = {
  draft: { label: 'Draft', tone: 'neutral' },
  active: { label: 'Active', tone: 'success' },
  scheduled: { label: 'Scheduled', tone: 'info' },
  paused: { label: 'Paused', tone: 'warning' },
  expired: { label: 'Expired', tone: 'danger' },
};

interface FeedRowProps {
  item: FeedItem;
  status: Status;
  onEdit: () => void;
  onRemove: () => void;
}

export function FeedRow({ item, status, onEdit, onRemove }: FeedRowProps): ReactElement {
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id: item.id });
  const { title } = item.content;
  const { label, tone } = STATUS_LOOKS[status];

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
        <SlidePreview content={item.content} />
      </div>
      <div className={styles.text}>
        <h3>
          <bdi>{title}</bdi>
        </h3>
        <p>{summaryOf(item.content)}</p>
      </div>
      <div className={styles.status}>
        <Badge tone={tone}>{label}</Badge>
      </div>
      <div className={styles.actions}>
        <IconButton icon={Pencil} label={`Edit ${title}`} onClick={onEdit} />
        <IconButton
          icon={Trash2}
          label={`Remove ${title}`}
          // The second half of a double click lands on the row that has just moved up.
          onClick={({ detail }) => detail < 2 && onRemove()}
        />
      </div>
    </li>
  );
}
