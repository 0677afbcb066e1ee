import type { ReactElement } from 'react';
import { request, requestRemoval } from '#client/data/http.ts';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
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
      onSubmit={() => request('PATCH', `/api/staff/${colleague.id}`, job)}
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
      onSubmit={() => requestRemoval(`/api/staff/${colleague.id}`)}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{colleague.name}</strong> is signed out at once, and their account is
        deleted. Their work stays, and you can invite them again.
      </p>
    </FormDialog>
  );
}
