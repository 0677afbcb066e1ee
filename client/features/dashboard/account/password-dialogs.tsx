import type { ReactElement } from 'react';
import { requestResetLink, RESET_MESSAGES } from '#client/lib/password-reset.ts';
import { useSession, useUser } from '#client/lib/session.ts';
import { useSite } from '#client/lib/site.ts';
import { FormDialog, type Closable } from '#client/ui/form-dialog.tsx';
import type { ReadField } from '#client/ui/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/new-password-fields.tsx';
import { PasswordField } from '#client/ui/text-field.tsx';
import { useToast } from '#client/ui/toast.tsx';

export function PasswordDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const toast = useToast();

  async function save(read: ReadField): Promise<void> {
    const password = readNewPassword(read);
    await send('POST', '/api/account/password', { currentPassword: read('current'), password });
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
    </FormDialog>
  );
}

export function FirstPasswordDialog({ onClose }: Closable): ReactElement {
  const { email } = useUser();
  const site = useSite();
  const toast = useToast();
  return (
    <FormDialog
      title="Add a password"
      submitLabel="Send the link"
      failureMessage={RESET_MESSAGES.failed}
      onSubmit={async () => toast({ text: await requestResetLink(email, site) })}
      onClose={onClose}
    >
      <p>To be sure that it is you, we send a link for {email} with which to choose it.</p>
    </FormDialog>
  );
}
