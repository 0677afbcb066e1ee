import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router';
import { api } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { NewPasswordFields, readNewPassword } from '#client/ui/fields/new-password-fields.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { isBlank } from '#shared/core/text.ts';
import { SIGN_UP_MESSAGES } from '#shared/identity/auth.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthForm, AuthLayout } from './auth-layout.tsx';
import { browserTimeZone, BusinessNameField, SignUpClosed } from './sign-up-parts.tsx';

const INTRODUCTION =
  'Our team reviews every request. Your account works at once, so you can start right away.';

export function SignUpPage(): ReactElement {
  const { user } = useSession();
  const { isSignUpOpen } = useSite();
  if (user) return <Navigate to={dashboardPath(user.businessKey)} replace />;

  return (
    <AuthLayout
      title="Request managed access"
      introduction={isSignUpOpen ? INTRODUCTION : undefined}
      footer={
        <>
          Already have an account? <Link to="/login">Go to sign in</Link>
        </>
      }
    >
      {isSignUpOpen ? <SignUpForm /> : <SignUpClosed />}
    </AuthLayout>
  );
}

function SignUpForm(): ReactElement {
  const { enrol } = useSession();

  async function signUp(read: ReadField): Promise<void> {
    if (isBlank(read('businessName')) || isBlank(read('email'))) {
      throw new Refusal('invalid-input', SIGN_UP_MESSAGES.incomplete);
    }
    const body = {
      businessName: read('businessName'),
      email: read('email'),
      password: readNewPassword(read),
      timeZone: browserTimeZone(),
    };
    await enrol(body, () => api('POST /api/auth/signup', { body }));
  }

  return (
    <AuthForm
      submitLabel="Request access"
      busyLabel="Creating your account…"
      onSubmit={signUp}
      failureMessage={t(SIGN_UP_MESSAGES.failed)}
    >
      <BusinessNameField />
      <TextField label="Work email" name="email" type="email" autoComplete="username" required />
      <NewPasswordFields />
    </AuthForm>
  );
}
