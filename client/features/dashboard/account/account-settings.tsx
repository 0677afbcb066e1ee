import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { useMay, useSession, useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';
import { TimeZoneField, zoneLabel } from '#client/ui/fields/time-zone-field.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import { displayPath } from '#shared/protocol/pages.ts';

export function AccountSettings(): ReactElement {
  const { hasPassword, timeZone } = useUser();
  const mayManageBusiness = useMay('manage-business');
  const [dialog, open] = useDialog();

  return (
    <>
      <ListCard title="Account settings">
        <ListRow
          name="Email"
          detail={
            hasPassword
              ? 'You sign in with it, and reset links go to it.'
              : 'Add a password to change it.'
          }
        >
          {hasPassword && <Button onClick={() => open(EmailDialog, {})}>Change email</Button>}
        </ListRow>
        <ListRow
          name="Password"
          detail={
            hasPassword ? 'Changing it signs you out on other devices.' : 'You sign in with Google.'
          }
        >
          <Button onClick={() => open(hasPassword ? PasswordDialog : FirstPasswordDialog, {})}>
            {hasPassword ? 'Change password' : 'Add a password'}
          </Button>
        </ListRow>
        {mayManageBusiness && (
          <>
            <ListRow name="Business name" detail="Shown on your screens and in invitations.">
              <Button onClick={() => open(NameDialog, {})}>Change name</Button>
            </ListRow>
            <ListRow
              name="Time zone"
              detail={`Schedules follow the clock in ${zoneLabel(timeZone)}.`}
            >
              <Button onClick={() => open(TimeZoneDialog, {})}>Change time zone</Button>
            </ListRow>
            <ListRow
              name="Delete this business"
              detail="Removes your account, your staff’s, and all content and uploads."
            >
              <Button onClick={() => open(DeleteDialog, {})}>Delete business</Button>
            </ListRow>
          </>
        )}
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

function PasswordDialog({ onClose }: Closable): ReactElement {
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
      <NewPasswordFields isChange />
      <ResetLinkButton email={email} />
    </FormDialog>
  );
}

function FirstPasswordDialog({ onClose }: Closable): ReactElement {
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

function NameDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { businessName, businessKey } = useUser();
  return (
    <FormDialog
      title="Change business name"
      submitLabel="Save"
      onSubmit={(read) =>
        send('PATCH /api/business', { body: { businessName: read('businessName') } })
      }
      onClose={onClose}
    >
      <TextField
        label="Business name"
        name="businessName"
        defaultValue={businessName}
        hint={`Your display stays at ${displayPath(businessKey)}, so your TVs play on.`}
        autoComplete="organization"
        dir="auto"
        data-autofocus
        required
      />
    </FormDialog>
  );
}

function TimeZoneDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { timeZone } = useUser();
  return (
    <FormDialog
      title="Change time zone"
      submitLabel="Save"
      onSubmit={(read) => send('PATCH /api/business', { body: { timeZone: read('timeZone') } })}
      onClose={onClose}
    >
      <TimeZoneField
        current={timeZone}
        hint="Times stay as you typed them: 09:00 will mean 09:00 in the new zone."
      />
    </FormDialog>
  );
}

function DeleteDialog({ onClose }: Closable): ReactElement {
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
