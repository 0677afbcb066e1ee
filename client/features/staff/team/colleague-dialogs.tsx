import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api, ignoreMissing } from '#client/data/http.ts';
import type { Colleague } from '#shared/identity/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useJobFields } from './use-job-fields.tsx';

interface ColleagueProps extends Closable {
  colleague: Colleague;
}

export function RoleDialog(props: ColleagueProps & { shops: Shop[] }): ReactElement {
  const { colleague, shops, onClose } = props;
  const { job, fields } = useJobFields(shops, colleague);
  return (
    <FormDialog
      title="Change role"
      submitLabel="Save"
      onSubmit={() => api('PATCH /api/staff/:userId', { userId: colleague.id, body: job })}
      onClose={onClose}
    >
      {fields}
      <p>
        After a change, <strong dir="auto">{colleague.name}</strong> has to sign in again.
      </p>
    </FormDialog>
  );
}

export function RemoveDialog({ colleague, onClose }: ColleagueProps): ReactElement {
  return (
    <FormDialog
      title="Remove this person?"
      submitLabel="Remove"
      isDangerous
      onSubmit={() =>
        api('DELETE /api/staff/:userId', { userId: colleague.id }).catch(ignoreMissing)
      }
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{colleague.name}</strong> is signed out at once, and their account is
        deleted. Their work stays, and you can invite them again.
      </p>
    </FormDialog>
  );
}
