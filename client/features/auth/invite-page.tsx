import { useCallback, type ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { request } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { useAnswer } from '#client/data/use-answer.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import type { Offer } from '#shared/identity/staff.ts';
import { AuthLayout } from './auth-layout.tsx';

export function InvitePage(): ReactElement {
  const token = useLocation().hash.slice(1);
  const checkLink = useCallback(
    () => request<Offer>('POST', '/api/auth/invitation/check', { token }),
    [token],
  );
  const { answer: offer, error } = useAnswer(checkLink);

  return (
    <AuthLayout
      title={offer ? `Join ${offer.businessName}` : 'Your invitation'}
      introduction={offer && `You are invited as ${offer.job}.`}
      footer={<Link to="/login">Go to sign in</Link>}
    >
      {offer && <JoinForm key={token} token={token} email={offer.email} />}
      {error && <Message tone="error">{error}</Message>}
      {!offer && !error && <Message tone="info">Checking your link…</Message>}
    </AuthLayout>
  );
}

function JoinForm({ token, email }: { token: string; email?: string }): ReactElement {
  const { user, enrol } = useSession();
  const navigate = useNavigate();
  const { busy, error, run } = useAction();

  async function join(read: ReadField): Promise<void> {
    const person = { name: read('name'), email: read('email'), password: readNewPassword(read) };
    await enrol('/api/auth/invitation/accept', { token, ...person });
    await navigate('/client', { replace: true });
  }

  return (
    <Form onSubmit={(read) => run(() => join(read))}>
      {user && !busy && (
        <Message tone="info">
          You are signed in as {user.email}. Joining makes a new account, and signs this browser in
          to that instead.
        </Message>
      )}
      <TextField label="Your name" name="name" autoComplete="name" dir="auto" required />
      <TextField
        label="Email"
        name="email"
        type="email"
        defaultValue={email}
        readOnly={email !== undefined}
        autoComplete="username"
        required
      />
      <NewPasswordFields label="Password" />
      {error && <Message tone="error">{error}</Message>}
      <Button type="submit" variant="primary" busy={busy}>
        Join
      </Button>
    </Form>
  );
}
