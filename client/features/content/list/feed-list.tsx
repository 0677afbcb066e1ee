import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { restrictToParentElement, restrictToVerticalAxis } from '@dnd-kit/modifiers';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import type { ReactElement } from 'react';
import { useNow } from '#client/data/use-now.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { dragAnnouncements } from './drag-announcements.ts';
import { FeedRow } from './feed-row.tsx';
import styles from './feed-row.module.css';

const MODIFIERS = [restrictToVerticalAxis, restrictToParentElement];
const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates };

interface FeedListProps {
  feed: Feed;
  onRemove: (item: FeedItem) => void;
  onMove: (item: FeedItem, beforeId?: string) => void;
}

export function FeedList({ feed, onRemove, onMove }: FeedListProps): ReactElement {
  const { items } = feed;
  const now = useNow(feed);
  const sensors = useSensors(useSensor(PointerSensor), useSensor(KeyboardSensor, KEYBOARD));

  function drop({ active, over }: DragEndEvent): void {
    const from = items.findIndex(({ id }) => id === active.id);
    const to = items.findIndex(({ id }) => id === over?.id);
    const item = items[from];
    if (item && to !== -1 && to !== from) onMove(item, arrayMove(items, from, to)[to + 1]?.id);
  }

  return (
    <DndContext
      sensors={sensors}
      modifiers={MODIFIERS}
      collisionDetection={closestCenter}
      accessibility={{ announcements: dragAnnouncements(items) }}
      onDragEnd={drop}
    >
      <SortableContext items={items} strategy={verticalListSortingStrategy}>
        <ol className={styles.list} aria-label="Feed items">
          {items.map((item) => (
            <FeedRow
              key={item.id}
              item={item}
              feed={feed}
              now={now}
              onRemove={() => onRemove(item)}
            />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
