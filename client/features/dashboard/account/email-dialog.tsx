import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';

export function EmailDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { email } = useUser();
  const save = (read: ReadField): Promise<void> =>
    send('POST /api/account/email', { body: { email: read('email'), password: read('password') } });

  return (
    <FormDialog title="Change email" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <TextField
        label="Email"
        name="email"
        type="email"
        defaultValue={email}
        hint="You will sign in with this one. Saving signs you out on other devices."
        autoComplete="username"
        data-autofocus
        required
      />
      <PasswordField label="Password" name="password" autoComplete="current-password" required />
    </FormDialog>
  );
}
