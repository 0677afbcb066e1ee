import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { PasswordField } from '#client/ui/fields/text-field.tsx';
import { useToast } from '#client/ui/status/toast.tsx';

export function PasswordDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { email } = useUser();
  const toast = useToast();

  async function save(read: ReadField): Promise<void> {
    const body = { currentPassword: read('current'), password: readNewPassword(read) };
    await send('POST /api/account/password', { body });
    toast({ text: 'Password changed' });
  }

  return (
    <FormDialog title="Change password" submitLabel="Save" onSubmit={save} onClose={onClose}>
      <PasswordField
        label="Current password"
        name="current"
        autoComplete="current-password"
        data-autofocus
        required
      />
      <NewPasswordFields label="New password" />
      <ResetLinkButton email={email} />
    </FormDialog>
  );
}

export function FirstPasswordDialog({ onClose }: Closable): ReactElement {
  const { email } = useUser();
  return (
    <FormDialog
      title="Add a password"
      submitLabel="Done"
      onSubmit={async () => {}}
      onClose={onClose}
    >
      <p>To be sure that it is you, we send a link for {email} with which to choose it.</p>
      <ResetLinkButton email={email} label="Send the link" />
    </FormDialog>
  );
}
