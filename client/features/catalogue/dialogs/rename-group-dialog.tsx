import type { ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';

export function RenameGroupDialog({ group, onClose }: Closable & { group: string }): ReactElement {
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
