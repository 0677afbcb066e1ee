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
import { t } from '../language/t.ts';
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
  const placed = (row: Row, over: Row) => ({
    name: name(row),
    position: indexOf(over) + 1,
    count: ids.length,
  });

  function name(row: Row): string {
    const entry = entries[indexOf(row)];
    return entry ? nameOf(entry) : t('The item');
  }

  function drop({ active, over }: DragEndEvent): void {
    const [from, to] = [indexOf(active), indexOf(over ?? active)];
    const [moved, order] = [entries[from], arrayMove(ids, from, to)];
    if (moved && to !== -1 && to !== from) onMove({ moved, order, beforeId: order[to + 1] });
  }

  // The library's own words would read out ids.
  const announcements: Announcements = {
    onDragStart: ({ active }) => t('Picked up {name}.', { name: name(active) }),
    onDragOver: ({ active, over }) =>
      over ? t('{name} is at position {position} of {count}.', placed(active, over)) : undefined,
    onDragEnd: ({ active, over }) =>
      t('Dropped {name} at position {position} of {count}.', placed(active, over ?? active)),
    onDragCancel: ({ active }) => t('{name} was not moved.', { name: name(active) }),
  };
  const draggable = t(
    'Press Space to pick it up, the arrow keys to move it, and Space again to drop it. Escape cancels.',
  );

  return (
    <DndContext
      sensors={SENSORS}
      modifiers={MODIFIERS}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable } }}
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
  const row = useSortable({ id, attributes: { roleDescription: t('sortable') } });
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
