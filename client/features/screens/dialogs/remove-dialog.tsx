import type { ReactElement, ReactNode } from 'react';
import { request } from '#client/data/http.ts';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';

interface RemoveDialogProps extends Closable {
  noun: string;
  name: string;
  path: string;
  /** The rest of a sentence that starts with the name. */
  children: ReactNode;
}

export function RemoveDialog({
  noun,
  name,
  path,
  onClose,
  children,
}: RemoveDialogProps): ReactElement {
  return (
    <FormDialog
      title={`Remove this ${noun}?`}
      submitLabel={`Remove ${noun}`}
      isDangerous
      onSubmit={() => request('DELETE', path)}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{name}</strong> {children}
      </p>
    </FormDialog>
  );
}
