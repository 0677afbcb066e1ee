import type { ReactElement } from 'react';
import { request } from '#client/lib/http.ts';
import { useSite } from '#client/lib/site.ts';
import { FormDialog, type Closable } from '#client/ui/form-dialog.tsx';
import type { ReadField } from '#client/ui/form.tsx';
import { SecretDialog } from '#client/ui/secret-dialog.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { INVITATION_DAYS, type IssuedInvitation } from '#shared/business/staff.ts';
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
    onIssued(await request('POST', '/api/invitations', { ...job, email }));
  }

  return (
    <FormDialog
      title="Invite someone"
      submitLabel="Invite"
      failureMessage="We couldn’t send the invitation. Try again, or leave the email empty to get a link."
      onSubmit={invite}
      onClose={onClose}
    >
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
  issued: { email, link },
  onClose,
}: Closable & { issued: IssuedInvitation }): ReactElement {
  const { sendsMail } = useSite();
  const advice = sendsMail
    ? `We are mailing this link to ${email}. You can also pass it on yourself.`
    : `This service does not send mail, so please pass this link to ${email} yourself. The operator has a copy.`;
  return (
    <SecretDialog title="Invitation ready" snippets={{ Link: link }} onClose={onClose}>
      {email ? advice : 'Copy this link now, and give it to one person: whoever opens it can join.'}{' '}
      It works once, within {INVITATION_DAYS} days.
    </SecretDialog>
  );
}
