import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import { api } from '#client/data/http.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { INVITATION_DAYS, type IssuedInvitation } from '#shared/identity/staff.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useJobFields } from './use-job-fields.tsx';

interface InviteProps extends Closable {
  shops: Shop[];
  onIssued: (issued: IssuedInvitation) => void;
}

export function InviteDialog({ shops, onIssued, onClose }: InviteProps): ReactElement {
  const { job, fields } = useJobFields(shops);

  async function invite(read: ReadField): Promise<void> {
    const email = read('email').trim() || undefined;
    onIssued(await api('POST /api/invitations', { body: { ...job, email } }));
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

export function LinkDialog({
  issued: { email, link, isMailed },
  onClose,
}: Closable & { issued: IssuedInvitation }): ReactElement {
  const { sendsMail } = useSite();
  const whyNot = sendsMail
    ? 'The mail server did not take our message'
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
