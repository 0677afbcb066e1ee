import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  type Announcements,
  type DragEndEvent,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import { restrictToParentElement, restrictToVerticalAxis } from '@dnd-kit/modifiers';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  useSortable,
} from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import styles from './order-dialog.module.css';

const MODIFIERS = [restrictToVerticalAxis, restrictToParentElement];
const SENSORS = [
  { sensor: PointerSensor, options: {} },
  { sensor: KeyboardSensor, options: { coordinateGetter: sortableKeyboardCoordinates } },
];

interface OrderDialogProps extends Closable {
  title: string;
  entries: Entry[];
  onMove: (move: { moved: Entry; beforeId?: string; order: string[] }) => void;
}

/** Dragging has a dialog of its own, so that the catalogue's long list pays nothing for it. */
export function OrderDialog({ title, entries, onMove, onClose }: OrderDialogProps): ReactElement {
  const ids = entries.map(({ id }) => id);
  const placeOf = ({ id }: { id: UniqueIdentifier }): number => ids.indexOf(String(id));

  function drop({ active, over }: DragEndEvent): void {
    const [from, to] = [placeOf(active), placeOf(over ?? active)];
    const [moved, order] = [entries[from], arrayMove(ids, from, to)];
    if (moved && to !== from) onMove({ moved, order, beforeId: order[to + 1] });
  }

  // The library's own words would read out ids.
  const announcements: Announcements = {
    onDragStart: ({ active }) => `Picked up ${entries[placeOf(active)]?.name}.`,
    onDragOver: ({ active, over }) => `Position ${placeOf(over ?? active) + 1} of ${ids.length}.`,
    onDragEnd: () => 'Dropped.',
    onDragCancel: () => 'Not moved.',
  };

  return (
    <Dialog title={title} onDismiss={onClose}>
      <DndContext
        sensors={SENSORS}
        modifiers={MODIFIERS}
        collisionDetection={closestCenter}
        accessibility={{ announcements }}
        onDragEnd={drop}
      >
        <SortableContext items={ids}>
          <div className={styles.scroller}>
            <ol className={styles.list}>
              {entries.map((entry) => (
                <OrderEntry key={entry.id} {...entry} />
              ))}
            </ol>
          </div>
        </SortableContext>
      </DndContext>
      <div className={styles.foot}>
        <p>Drag by the handle. Each move is saved.</p>
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

interface Entry {
  id: string;
  name: string;
}

function OrderEntry({ id, name }: Entry): ReactElement {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      className={styles.entry}
      style={{ transform: CSS.Translate.toString(transform), transition }}
    >
      <IconButton icon={GripVertical} label={`Move ${name}`} {...attributes} {...listeners} />
      <bdi>{name}</bdi>
    </li>
  );
}
