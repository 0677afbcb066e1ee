import { closestCenter, DndContext, KeyboardSensor, PointerSensor } from '@dnd-kit/core';
import type { Announcements, DragEndEvent, UniqueIdentifier } from '@dnd-kit/core';
import { restrictToParentElement, restrictToVerticalAxis } from '@dnd-kit/modifiers';
import { arrayMove, SortableContext, sortableKeyboardCoordinates } from '@dnd-kit/sortable';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import styles from './order-dialog.module.css';
import { OrderEntry, type Entry } from './order-entry.tsx';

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
