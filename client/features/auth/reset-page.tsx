import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { ReplyOf } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { AuthForm, AuthLayout } from './auth-layout.tsx';

type Account = ReplyOf<'POST /api/auth/reset/check'>;

export function ResetPage(): ReactElement {
  const token = useLocation().hash.slice(1);
  // A second link, opened in this tab, must not be shown with the account of the first.
  return <Reset key={token} token={token} />;
}

function Reset({ token }: { token: string }): ReactElement {
  const check = useApi('POST /api/auth/reset/check', {
    body: { token },
    enabled: token !== '',
    reloadOn: t.locale,
  });
  const error = token ? check.error : t(refusalMessage('reset-link-invalid'));
  const account = check.data;

  return (
    <AuthLayout
      title={t('Choose a new password')}
      footer={<Link to="/login">{t('Go to sign in')}</Link>}
    >
      {account && <ResetForm token={token} {...account} />}
      {!account && error && <Message tone="error">{error}</Message>}
      {!account && !error && <Message tone="info">{t('Checking your link…')}</Message>}
    </AuthLayout>
  );
}

function ResetForm({ token, email, isOwner }: Account & { token: string }): ReactElement {
  const { send } = useSession();
  const navigate = useNavigate();

  async function save(read: ReadField): Promise<void> {
    await send('POST /api/auth/reset/finish', { body: { token, password: readNewPassword(read) } });
    await navigate('/client', { replace: true });
  }

  return (
    <AuthForm submitLabel={t('Save and sign in')} onSubmit={save}>
      <TextField
        label={t('Email')}
        hint={t('Saving signs this account out on every other device.')}
        value={email}
        autoComplete="username"
        readOnly
      />
      <NewPasswordFields isChange />
      {isOwner && (
        <Message tone="info">
          {t(
            'Saving also revokes your API tokens, and withdraws any invitations that are still waiting. You can make new ones afterwards.',
          )}
        </Message>
      )}
    </AuthForm>
  );
}
