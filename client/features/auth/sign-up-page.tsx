import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router';
import { api } from '#client/data/http.ts';
import { useReturnPath, useSession } from '#client/data/session/session.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isBlank } from '#shared/core/text.ts';
import { SIGN_UP_MESSAGES } from '#shared/identity/auth.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthForm, AuthLayout } from './auth-layout.tsx';
import { browserTimeZone, BusinessNameField, SignUpClosed } from './sign-up-parts.tsx';

const INTRODUCTION = msg(
  'Our team reviews every request. Your account works at once, so you can start right away.',
);

export function SignUpPage(): ReactElement {
  const { user } = useSession();
  const { isSignUpOpen } = useSite();
  // Handed on, so that the dashboard finds a TV's scanned code in it.
  const state = { returnTo: useReturnPath() };
  if (user) return <Navigate to={dashboardPath(user.businessKey)} state={state} replace />;

  return (
    <AuthLayout
      title={t('Request managed access')}
      introduction={isSignUpOpen ? t(INTRODUCTION) : undefined}
      footer={rich('Already have an account? <a>Go to sign in</a>', {
        a: (text) => (
          <Link to="/login" state={state}>
            {text}
          </Link>
        ),
      })}
    >
      {isSignUpOpen ? <SignUpForm /> : <SignUpClosed />}
    </AuthLayout>
  );
}

function SignUpForm(): ReactElement {
  const { enrol, visitorsLanguage } = useSession();

  async function signUp(read: ReadField): Promise<void> {
    if (isBlank(read('businessName')) || isBlank(read('email'))) {
      throw new Refusal('invalid-input', SIGN_UP_MESSAGES.incomplete);
    }
    const body = {
      businessName: read('businessName'),
      email: read('email'),
      password: readNewPassword(read),
      timeZone: browserTimeZone(),
      language: visitorsLanguage,
    };
    await enrol(body, () => api('POST /api/auth/signup', { body }));
  }

  return (
    <AuthForm
      submitLabel={t('Request access')}
      busyLabel={t('Creating your account…')}
      onSubmit={signUp}
      failureMessage={t(SIGN_UP_MESSAGES.failed)}
    >
      <BusinessNameField />
      <TextField
        label={t('Work email')}
        name="email"
        type="email"
        autoComplete="username"
        required
      />
      <NewPasswordFields />
    </AuthForm>
  );
}
