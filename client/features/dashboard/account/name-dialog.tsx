import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { displayPath } from '#shared/protocol/pages.ts';

export function NameDialog({ onClose }: Closable): ReactElement {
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
