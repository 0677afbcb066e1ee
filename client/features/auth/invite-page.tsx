import { useState, type ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { api } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { AuthForm, AuthLayout } from './auth-layout.tsx';

export function InvitePage(): ReactElement {
  const token = useLocation().hash.slice(1);
  const { data, error, isLoading } = useApi('POST /api/auth/invitation/check', { body: { token } });
  // A second link, opened in this tab, must not be shown with the offer of the first.
  const offer = isLoading || error ? undefined : data;

  return (
    <AuthLayout
      title={offer ? `Join ${offer.businessName}` : 'Your invitation'}
      introduction={offer && `You are invited as ${offer.job}.`}
      footer={<Link to="/login">Go to sign in</Link>}
    >
      {offer && <JoinForm token={token} email={offer.email} />}
      {error && <Message tone="error">{error}</Message>}
      {!offer && !error && <Message tone="info">Checking your link…</Message>}
    </AuthLayout>
  );
}

function JoinForm({ token, email }: { token: string; email?: string }): ReactElement {
  const { user, enrol } = useSession();
  const navigate = useNavigate();
  // Joining signs the browser in, and the notice is not about that account.
  const [isJoining, setJoining] = useState(false);

  async function join(read: ReadField): Promise<void> {
    const person = { name: read('name'), email: read('email'), password: readNewPassword(read) };
    setJoining(true);
    await enrol(person, () =>
      api('POST /api/auth/invitation/accept', { body: { token, ...person } }),
    );
    await navigate('/client', { replace: true });
  }

  return (
    <AuthForm submitLabel="Join" onSubmit={(read) => join(read).finally(() => setJoining(false))}>
      {user && !isJoining && (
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
      <NewPasswordFields />
    </AuthForm>
  );
}
