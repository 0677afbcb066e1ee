import { useState, type ReactElement } from 'react';
import { useMay, useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { zoneLabel } from '#client/ui/fields/time-zone-field.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import {
  DeleteDialog,
  EmailDialog,
  FirstPasswordDialog,
  NameDialog,
  PasswordDialog,
  TimeZoneDialog,
} from './account-dialogs.tsx';

export function AccountSettings(): ReactElement {
  const { hasPassword, timeZone } = useUser();
  const mayManageBusiness = useMay('manage-business');
  const [open, setOpen] = useState<'email' | 'password' | 'name' | 'time-zone' | 'delete'>();
  const close = (): void => setOpen(undefined);
  const ChosenPasswordDialog = hasPassword ? PasswordDialog : FirstPasswordDialog;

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
          {hasPassword && <Button onClick={() => setOpen('email')}>Change email</Button>}
        </ListRow>
        <ListRow
          name="Password"
          detail={
            hasPassword ? 'Changing it signs you out on other devices.' : 'You sign in with Google.'
          }
        >
          <Button onClick={() => setOpen('password')}>
            {hasPassword ? 'Change password' : 'Add a password'}
          </Button>
        </ListRow>
        {mayManageBusiness && (
          <>
            <ListRow name="Business name" detail="Shown on your screens and in invitations.">
              <Button onClick={() => setOpen('name')}>Change name</Button>
            </ListRow>
            <ListRow
              name="Time zone"
              detail={`Schedules follow the clock in ${zoneLabel(timeZone)}.`}
            >
              <Button onClick={() => setOpen('time-zone')}>Change time zone</Button>
            </ListRow>
            <ListRow
              name="Delete this business"
              detail="Removes your account, your staff’s, and all content and uploads."
            >
              <Button onClick={() => setOpen('delete')}>Delete business</Button>
            </ListRow>
          </>
        )}
      </ListCard>
      {open === 'email' && <EmailDialog onClose={close} />}
      {open === 'name' && <NameDialog onClose={close} />}
      {open === 'password' && <ChosenPasswordDialog onClose={close} />}
      {open === 'time-zone' && <TimeZoneDialog onClose={close} />}
      {open === 'delete' && <DeleteDialog onClose={close} />}
    </>
  );
}
