import type { ReactElement, ReactNode } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';

interface RemoveDialogProps extends Closable {
  noun: string;
  name: string;
  remove: () => Promise<unknown>;
  /** The rest of a sentence that starts with the name. */
  children: ReactNode;
}

export function RemoveDialog(props: RemoveDialogProps): ReactElement {
  const { noun, name, remove, onClose, children } = props;
  return (
    <FormDialog
      title={`Remove this ${noun}?`}
      submitLabel={`Remove ${noun}`}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{name}</strong> {children}
      </p>
    </FormDialog>
  );
}
