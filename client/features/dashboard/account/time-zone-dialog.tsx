import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import { TimeZoneField } from '#client/ui/fields/time-zone-field.tsx';

export function TimeZoneDialog({ onClose }: Closable): ReactElement {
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
