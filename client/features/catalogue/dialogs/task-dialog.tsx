import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { CurrencyDialog } from '../currency/currency-forms.tsx';
import { groupOrderEdit, moveEdit } from '../edits.ts';
import { ImportDialog } from '../price-list/import-dialog.tsx';
import type { Task } from '../task.ts';
import type { Save } from '../use-edits.ts';
import { OrderDialog } from './order-dialog.tsx';
import { AddProductDialog, EditProductDialog, type DialogProps } from './product-dialogs.tsx';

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
      return <RenameGroupDialog group={task.group} onClose={onClose} />;
    case 'change-currency':
      return <CurrencyDialog catalogue={catalogue} onClose={onClose} />;
    case 'import':
      return <ImportDialog currency={task.currency} onClose={onClose} />;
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

function RenameGroupDialog({ group, onClose }: Closable & { group: string }): ReactElement {
  return (
    <FormDialog
      title="Rename group"
      submitLabel="Rename"
      onSubmit={(read) =>
        api('POST /api/catalogue/rename-group', { body: { from: group, to: read('name') } })
      }
      onClose={onClose}
    >
      <TextField
        label="Name"
        name="name"
        defaultValue={group}
        hint="Menu boards that show this group will follow."
        data-autofocus
      />
    </FormDialog>
  );
}
