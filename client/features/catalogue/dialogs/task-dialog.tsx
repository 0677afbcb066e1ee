import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { CurrencyDialog } from '../currency/currency-forms.tsx';
import { groupOrderEdit, moveEdit } from '../edits.ts';
import { ImportDialog } from '../price-list/import-dialog.tsx';
import type { Task } from '../task.ts';
import type { Save } from '../use-edits.ts';
import { GroupHoursDialog } from './group-hours-dialog.tsx';
import { OrderDialog } from './order-dialog.tsx';
import { AddProductDialog, EditProductDialog, type DialogProps } from './product-dialogs.tsx';
import { RenameGroupDialog } from './rename-group-dialog.tsx';

interface TaskDialogProps extends DialogProps {
  task: Task;
  save: Save<Catalogue>;
}

export function TaskDialog(props: TaskDialogProps): ReactElement {
  const { task, catalogue, shop, save, onClose } = props;
  switch (task.kind) {
    case 'add-product':
      return <AddProductDialog group={task.group} {...{ catalogue, shop, onClose }} />;
    case 'edit-product':
      return <EditProductDialog product={task.product} {...{ catalogue, shop, onClose }} />;
    case 'rename-group':
      return <RenameGroupDialog group={task.group} {...{ catalogue, onClose }} />;
    case 'group-hours':
      return <GroupHoursDialog group={task.group} {...{ catalogue, onClose }} />;
    case 'change-currency':
      return <CurrencyDialog catalogue={catalogue} onClose={onClose} />;
    case 'import':
      return <ImportDialog currency={task.currency} onClose={onClose} />;
    case 'order-groups':
      return (
        <OrderDialog
          title={t('Arrange groups')}
          entries={catalogue.groups.map((name) => ({ id: name, name }))}
          onMove={({ moved, order }) => save(moved.name, groupOrderEdit(order))}
          onClose={onClose}
        />
      );
    case 'order-products':
      return (
        <OrderDialog
          title={t('Arrange {group}', { group: task.group })}
          entries={catalogue.products.filter(({ group }) => group === task.group)}
          onMove={({ moved, beforeId }) => save(moved.name, moveEdit(moved.id, beforeId))}
          onClose={onClose}
        />
      );
  }
}
