import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { OwnLanguageRow } from '#client/common/language/pickers.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { useToast } from '#client/ui/status/toast.tsx';

export function AccountSettings(): ReactElement {
  const { email, hasPassword } = useUser();
  const [dialog, open] = useDialog();
  return (
    <>
      <ListCard title={t('Your account')}>
        <OwnLanguageRow />
        <ListRow
          name={t('Email')}
          detail={hasPassword ? email : t('{email}. Add a password to change it.', { email })}
        >
          {hasPassword && (
            <Button onClick={() => open(EmailDialog, {})}>{t('Change email')}</Button>
          )}
        </ListRow>
        <ListRow
          name={t('Password')}
          detail={t(
            hasPassword
              ? 'Changing it signs you out on other devices.'
              : 'You sign in with Google.',
          )}
        >
          <Button onClick={() => open(hasPassword ? PasswordDialog : FirstPasswordDialog, {})}>
            {t(hasPassword ? 'Change password' : 'Add a password')}
          </Button>
        </ListRow>
      </ListCard>
      {dialog}
    </>
  );
}

function EmailDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { email } = useUser();
  const save = (read: ReadField): Promise<void> =>
    send('POST /api/account/email', { body: { email: read('email'), password: read('password') } });

  return (
    <FormDialog title={t('Change email')} submitLabel={t('Save')} onSubmit={save} onClose={onClose}>
      <TextField
        label={t('Email')}
        name="email"
        type="email"
        defaultValue={email}
        hint={t('You will sign in with this one. Saving signs you out on other devices.')}
        autoComplete="username"
        data-autofocus
        required
      />
      <PasswordField
        label={t('Password')}
        name="password"
        autoComplete="current-password"
        required
      />
    </FormDialog>
  );
}

function PasswordDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { email } = useUser();
  const toast = useToast();

  async function save(read: ReadField): Promise<void> {
    const body = { currentPassword: read('current'), password: readNewPassword(read) };
    await send('POST /api/account/password', { body });
    toast({ text: t('Password changed') });
  }

  return (
    <FormDialog
      title={t('Change password')}
      submitLabel={t('Save')}
      onSubmit={save}
      onClose={onClose}
    >
      <PasswordField
        label={t('Current password')}
        name="current"
        autoComplete="current-password"
        data-autofocus
        required
      />
      <NewPasswordFields isChange />
      <ResetLinkButton email={email} />
    </FormDialog>
  );
}

function FirstPasswordDialog({ onClose }: Closable): ReactElement {
  const { email } = useUser();
  return (
    <FormDialog
      title={t('Add a password')}
      submitLabel={t('Done')}
      onSubmit={async () => {}}
      onClose={onClose}
    >
      <p>
        {t('To be sure that it is you, we send a link for {email} with which to choose it.', {
          email,
        })}
      </p>
      <ResetLinkButton email={email} label={t('Send the link')} />
    </FormDialog>
  );
}
