import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';

export function DeleteDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { businessName, email, hasPassword } = useUser();
  const remove = (read: ReadField): Promise<void> =>
    send('DELETE /api/business', {
      body: {
        businessName: read('businessName'),
        password: hasPassword ? read('password') : undefined,
      },
    });

  return (
    <FormDialog
      title="Delete this business?"
      submitLabel="Delete everything"
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        Your account, your staff’s, and all content and uploads are deleted, and your displays stop.
        The name, and its display address, become free for anyone to take. This cannot be undone.
      </p>
      <TextField
        label="Business name"
        name="businessName"
        hint={`Type “${businessName}” to confirm.`}
        autoComplete="off"
        dir="auto"
        data-autofocus
        required
      />
      {hasPassword && (
        <PasswordField label="Password" name="password" autoComplete="current-password" required />
      )}
      {hasPassword && <ResetLinkButton email={email} />}
    </FormDialog>
  );
}
