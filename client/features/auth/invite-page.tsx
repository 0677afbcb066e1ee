import { useState, type ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { api } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { AuthForm, AuthLayout } from './auth-layout.tsx';

export function InvitePage(): ReactElement {
  const token = useLocation().hash.slice(1);
  // A second link, opened in this tab, must not be shown with the offer of the first.
  return <Invitation key={token} token={token} />;
}

function Invitation({ token }: { token: string }): ReactElement {
  const { data: offer, error } = useApi('POST /api/auth/invitation/check', {
    body: { token },
    reloadOn: t.locale,
  });

  return (
    <AuthLayout
      title={
        offer
          ? t('Join {businessName}', { businessName: offer.businessName })
          : t('Your invitation')
      }
      introduction={offer && t('You are invited as {job}.', { job: offer.job })}
      footer={<Link to="/login">{t('Go to sign in')}</Link>}
    >
      {offer && <JoinForm token={token} email={offer.email} />}
      {!offer && error && <Message tone="error">{error}</Message>}
      {!offer && !error && <Message tone="info">{t('Checking your link…')}</Message>}
    </AuthLayout>
  );
}

function JoinForm({ token, email }: { token: string; email?: string }): ReactElement {
  const { user, enrol, visitorsLanguage } = useSession();
  const navigate = useNavigate();
  // Joining signs the browser in, and the notice is not about that account.
  const [isJoining, setJoining] = useState(false);

  async function join(read: ReadField): Promise<void> {
    const person = { name: read('name'), email: read('email'), password: readNewPassword(read) };
    setJoining(true);
    await enrol(person, () =>
      api('POST /api/auth/invitation/accept', {
        body: { token, ...person, language: visitorsLanguage },
      }),
    );
    await navigate('/client', { replace: true });
  }

  return (
    <AuthForm
      submitLabel={t('Join')}
      onSubmit={(read) => join(read).finally(() => setJoining(false))}
    >
      {user && !isJoining && (
        <Message tone="info">
          {t(
            'You are signed in as {email}. Joining makes a new account, and signs this browser in to that instead.',
            { email: user.email },
          )}
        </Message>
      )}
      <TextField label={t('Your name')} name="name" autoComplete="name" dir="auto" required />
      <TextField
        label={t('Email')}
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
