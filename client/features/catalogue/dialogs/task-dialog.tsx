import type { ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { CurrencyDialog } from '../currency/currency-dialog.tsx';
import { groupOrderEdit, moveEdit } from '../edits.ts';
import type { Task } from '../task.ts';
import type { Save } from '../use-edits.ts';
import { OrderDialog } from './order-dialog.tsx';
import { AddProductDialog, EditProductDialog } from './product-dialogs.tsx';
import { RenameGroupDialog } from './rename-group-dialog.tsx';

interface TaskDialogProps extends Closable {
  task: Task;
  catalogue: Catalogue;
  shop?: Shop;
  save: Save<Catalogue>;
}

export function TaskDialog({
  task,
  catalogue,
  shop,
  save,
  onClose,
}: TaskDialogProps): ReactElement {
  switch (task.kind) {
    case 'add-product':
      return <AddProductDialog group={task.group} {...{ catalogue, shop, onClose }} />;
    case 'edit-product':
      return <EditProductDialog product={task.product} {...{ catalogue, shop, onClose }} />;
    case 'rename-group':
      return <RenameGroupDialog group={task.group} onClose={onClose} />;
    case 'change-currency':
      return <CurrencyDialog catalogue={catalogue} onClose={onClose} />;
    case 'order-groups':
      return (
        <OrderDialog
          title="Arrange groups"
          entries={catalogue.groups.map((name) => ({ id: name, name }))}
          onMove={({ moved, order }) => save(moved.name, groupOrderEdit(order))}
          onClose={onClose}
        />
      );
    case 'order-products':
      return (
        <OrderDialog
          title={`Arrange ${task.group}`}
          entries={catalogue.products.filter(({ group }) => group === task.group)}
          onMove={({ moved, beforeId }) => save(moved.name, moveEdit(moved.id, beforeId))}
          onClose={onClose}
        />
      );
  }
}
