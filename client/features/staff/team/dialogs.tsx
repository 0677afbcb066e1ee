import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import type { OpenDialog } from '#client/common/forms/use-dialog.tsx';
import { api, ignoreMissing, type BodyOf } from '#client/data/http.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import {
  INVITATION_DAYS,
  type Colleague,
  type IssuedInvitation,
  type Job,
} from '#shared/identity/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { ROLE_LABELS } from '../role-labels.ts';

interface InviteProps extends Closable {
  shops: Shop[];
  open: OpenDialog;
}

export function InviteDialog({ shops, open, onClose }: InviteProps): ReactElement {
  const { job, fields } = useJobFields(shops);

  async function invite(read: ReadField): Promise<void> {
    const email = read('email').trim() || undefined;
    open(LinkDialog, await api('POST /api/invitations', { body: { ...job, email } }));
  }

  return (
    <FormDialog title="Invite someone" submitLabel="Invite" onSubmit={invite} onClose={onClose}>
      {fields}
      <TextField
        label="Email (optional)"
        name="email"
        type="email"
        hint="Leave it empty to get a link that you pass on yourself."
        autoComplete="off"
      />
    </FormDialog>
  );
}

function LinkDialog({ email, link, isMailed, onClose }: Closable & IssuedInvitation): ReactElement {
  const { sendsMail } = useSite();
  const whyNot = sendsMail
    ? 'The mail server has not taken our message'
    : 'This service does not send mail';
  const advice = isMailed
    ? `We have mailed this link to ${email}. You can also pass it on yourself.`
    : `${whyNot}, so please pass this link to ${email} yourself.`;
  return (
    <SecretDialog title="Invitation ready" snippets={{ Link: link }} onClose={onClose}>
      {email ? advice : 'Copy this link now, and give it to one person: whoever opens it can join.'}{' '}
      It works once, within {INVITATION_DAYS} days.
    </SecretDialog>
  );
}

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

const CHOICES = [
  { value: 'editor', label: ROLE_LABELS.editor },
  { value: 'counter', label: ROLE_LABELS.counter },
] as const;

const DUTIES = {
  editor: 'Changes content, the catalogue and prices, for every shop.',
  counter: 'Handles orders and marks what has sold out, in one shop.',
};

/** The fields for a role and its shop, and the job that they now describe. */
function useJobFields(
  shops: Shop[],
  initial?: Job,
): { job: BodyOf<'PATCH /api/staff/:userId'>; fields: ReactElement } {
  const [role, setRole] = useState(initial?.role ?? 'editor');
  const [shopId, setShopId] = useState(initial?.shopId ?? shops[0]?.id ?? '');

  const fields = (
    <>
      <ChoiceGroup
        label="Role"
        hint={DUTIES[role]}
        choices={CHOICES}
        value={role}
        onChange={setRole}
      />
      {role === 'counter' && shops.length > 1 && (
        <SelectField label="Shop" value={shopId} onChange={({ target }) => setShopId(target.value)}>
          <NamedOptions of={shops} />
        </SelectField>
      )}
    </>
  );
  return { job: role === 'counter' ? { role, shopId } : { role }, fields };
}
