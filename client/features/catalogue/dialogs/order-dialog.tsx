import type { ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { Sortable, SortableRow, type SortableProps } from '#client/ui/layout/sortable.tsx';
import styles from './order-dialog.module.css';

interface Entry {
  id: string;
  name: string;
}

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
            {entries.map(({ id, name }) => (
              <SortableRow
                key={id}
                id={id}
                handleLabel={t('Move {name}', { name })}
                className={styles.entry}
              >
                <bdi>{name}</bdi>
              </SortableRow>
            ))}
          </ol>
        </div>
      </Sortable>
      <div className={styles.foot}>
        <p className="hint">{t('Drag by the handle. Each move is saved.')}</p>
        <Button variant="primary" onClick={onClose}>
          {t('Done')}
        </Button>
      </div>
    </Dialog>
  );
}
