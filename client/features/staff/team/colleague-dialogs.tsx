import type { ReactElement } from 'react';
import { request } from '#client/lib/http.ts';
import { FormDialog, type Closable } from '#client/ui/form-dialog.tsx';
import type { Colleague, Team } from '#shared/business/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useJobFields } from './use-job-fields.tsx';

interface ColleagueProps extends Closable {
  colleague: Colleague;
  onChanged: (team: Team) => void;
}

export function RoleDialog(props: ColleagueProps & { shops: Shop[] }): ReactElement {
  const { colleague, shops, onChanged, onClose } = props;
  const { job, fields } = useJobFields(shops, colleague);
  return (
    <FormDialog
      title="Change role"
      submitLabel="Save"
      onSubmit={async () => onChanged(await request('PATCH', `/api/staff/${colleague.id}`, job))}
      onClose={onClose}
    >
      {fields}
      <p>
        After a change, <strong dir="auto">{colleague.name}</strong> has to sign in again.
      </p>
    </FormDialog>
  );
}

export function RemoveDialog({ colleague, onChanged, onClose }: ColleagueProps): ReactElement {
  return (
    <FormDialog
      title="Remove this person?"
      submitLabel="Remove"
      isDangerous
      onSubmit={async () => onChanged(await request('DELETE', `/api/staff/${colleague.id}`))}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{colleague.name}</strong> is signed out at once, and their account is
        deleted. Their work stays, and you can invite them again.
      </p>
    </FormDialog>
  );
}
