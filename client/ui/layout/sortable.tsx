import { closestCenter, DndContext, KeyboardSensor, PointerSensor } from '@dnd-kit/core';
import type { Announcements, DragEndEvent, UniqueIdentifier } from '@dnd-kit/core';
import { restrictToParentElement, restrictToVerticalAxis } from '@dnd-kit/modifiers';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../buttons/button.tsx';
import styles from './sortable.module.css';

const MODIFIERS = [restrictToVerticalAxis, restrictToParentElement];
const SENSORS = [
  { sensor: PointerSensor, options: {} },
  { sensor: KeyboardSensor, options: { coordinateGetter: sortableKeyboardCoordinates } },
];

export interface SortableProps<Entry> {
  entries: readonly Entry[];
  nameOf: (entry: Entry) => string;
  onMove: (move: { moved: Entry; beforeId?: string; order: string[] }) => void;
  /** A list of `SortableRow`s. */
  children: ReactNode;
}

/** Lets rows be put in order by pointer, touch or keyboard. */
export function Sortable<Entry extends { id: string }>(props: SortableProps<Entry>): ReactElement {
  const { entries, nameOf, onMove, children } = props;
  const ids = entries.map(({ id }) => id);
  type Row = { id: UniqueIdentifier };
  const indexOf = ({ id }: Row): number => ids.indexOf(String(id));
  const place = (row: Row): string => `position ${indexOf(row) + 1} of ${ids.length}`;

  function name(row: Row): string {
    const entry = entries[indexOf(row)];
    return entry ? nameOf(entry) : 'The item';
  }

  function drop({ active, over }: DragEndEvent): void {
    const [from, to] = [indexOf(active), indexOf(over ?? active)];
    const [moved, order] = [entries[from], arrayMove(ids, from, to)];
    if (moved && to !== -1 && to !== from) onMove({ moved, order, beforeId: order[to + 1] });
  }

  // The library's own words would read out ids.
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${name(active)}.`,
    onDragOver: ({ active, over }) => (over ? `${name(active)} is at ${place(over)}.` : undefined),
    onDragEnd: ({ active, over }) => `Dropped ${name(active)} at ${place(over ?? active)}.`,
    onDragCancel: ({ active }) => `${name(active)} was not moved.`,
  };

  return (
    <DndContext
      sensors={SENSORS}
      modifiers={MODIFIERS}
      collisionDetection={closestCenter}
      accessibility={{ announcements }}
      onDragEnd={drop}
    >
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        {children}
      </SortableContext>
    </DndContext>
  );
}

interface SortableRowProps {
  id: string;
  handleLabel: string;
  className?: string;
  children: ReactNode;
}

/** A list item whose first child is its handle. It has `data-lifted` while it is dragged. */
export function SortableRow({
  id,
  handleLabel,
  className,
  children,
}: SortableRowProps): ReactElement {
  const row = useSortable({ id });
  const style = { transform: CSS.Translate.toString(row.transform), transition: row.transition };
  return (
    <li ref={row.setNodeRef} className={className} style={style} data-lifted={row.isDragging}>
      <IconButton
        ref={row.setActivatorNodeRef}
        className={styles.handle}
        icon={GripVertical}
        label={handleLabel}
        {...row.attributes}
        {...row.listeners}
      />
      {children}
    </li>
  );
}
