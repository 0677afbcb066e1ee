import { useCallback, type ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { request } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { Refusal } from '#shared/core/refusal.ts';
import { AuthLayout } from './auth-layout.tsx';
import { useAnswer } from '#client/data/use-answer.ts';

interface Account {
  email: string;
  isOwner: boolean;
}

export function ResetPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  const checkLink = useCallback(async () => {
    if (!token) throw new Refusal('reset-link-invalid');
    return request<Account>('POST', '/api/auth/reset/check', { token });
  }, [token]);
  const { answer, error } = useAnswer(checkLink);

  return (
    <AuthLayout title="Choose a new password" footer={<Link to="/login">Go to sign in</Link>}>
      {answer && <ResetForm token={token} {...answer} />}
      {error && <Message tone="error">{error}</Message>}
      {!answer && !error && <Message tone="info">Checking your link…</Message>}
    </AuthLayout>
  );
}

function ResetForm({ token, email, isOwner }: Account & { token: string }): ReactElement {
  const { send } = useSession();
  const navigate = useNavigate();
  const { busy, error, run } = useAction();

  async function save(read: ReadField): Promise<void> {
    await send('POST', '/api/auth/reset/finish', { token, password: readNewPassword(read) });
    await navigate('/client', { replace: true });
  }

  return (
    <Form onSubmit={(read) => run(() => save(read))}>
      <TextField
        label="Email"
        hint="Saving signs this account out on every other device."
        value={email}
        autoComplete="username"
        readOnly
      />
      <NewPasswordFields label="New password" />
      {isOwner && (
        <Message tone="info">
          Saving also revokes your API tokens, and any invitations that are still waiting. You can
          make new ones afterwards.
        </Message>
      )}
      {error && <Message tone="error">{error}</Message>}
      <Button type="submit" variant="primary" busy={busy}>
        Save and sign in
      </Button>
    </Form>
  );
}
