import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import { GripVertical } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { Sortable, type SortableProps } from '#client/ui/layout/sortable.tsx';
import styles from './order-dialog.module.css';

interface OrderDialogProps extends Closable {
  title: string;
  entries: Entry[];
  onMove: SortableProps<Entry>['onMove'];
}

/** Dragging has a dialog of its own, so that the catalogue's long list pays nothing for it. */
export function OrderDialog({ title, entries, onMove, onClose }: OrderDialogProps): ReactElement {
  return (
    <Dialog title={title} onDismiss={onClose}>
      <Sortable entries={entries} nameOf={({ name }) => name} onMove={onMove}>
        <div className={styles.scroller}>
          <ol className={styles.list}>
            {entries.map((entry) => (
              <OrderEntry key={entry.id} {...entry} />
            ))}
          </ol>
        </div>
      </Sortable>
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
