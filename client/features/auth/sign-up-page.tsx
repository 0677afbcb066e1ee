import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router';
import { useSession } from '#client/lib/session.ts';
import { useAction } from '#client/lib/use-action.ts';
import { Button } from '#client/ui/button.tsx';
import { PasswordField, TextField } from '#client/ui/text-field.tsx';
import { MIN_PASSWORD_LENGTH, SIGN_UP_MESSAGES } from '#shared/protocol/auth.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { timeZoneSchema } from '#shared/schedule/time-zone.ts';
import { countCharacters, isBlank } from '#shared/text.ts';
import { AuthLayout } from './auth-layout.tsx';

type Read = (name: string) => string;

function faultOf(read: Read): string | undefined {
  const password = read('password');
  if (
    isBlank(read('businessName')) ||
    isBlank(read('email')) ||
    !password ||
    !read('confirmation')
  ) {
    return SIGN_UP_MESSAGES.incomplete;
  }
  if (password !== read('confirmation')) return SIGN_UP_MESSAGES.passwordsDiffer;
  if (countCharacters(password) < MIN_PASSWORD_LENGTH) return SIGN_UP_MESSAGES.passwordTooShort;
  return undefined;
}

export function SignUpPage(): ReactElement {
  const { user, signUp } = useSession();
  const { busy, error, run } = useAction();
  if (user) return <Navigate to={dashboardPath(user.businessKey)} replace />;

  async function submit(read: Read): Promise<void> {
    const fault = faultOf(read);
    if (fault) throw new Refusal('invalid-input', fault);
    await signUp({
      businessName: read('businessName'),
      email: read('email'),
      password: read('password'),
      // A browser that does not know its zone must still be able to sign up.
      timeZone: timeZoneSchema.safeParse(Intl.DateTimeFormat().resolvedOptions().timeZone).data,
    });
  }

  return (
    <AuthLayout
      title="Request managed access"
      introduction="Our team reviews every request. Your account works at once, so you can start right away."
      error={error}
      onSubmit={(read) => run(() => submit(read), SIGN_UP_MESSAGES.failed)}
      actions={
        <Button type="submit" variant="primary" busy={busy}>
          {busy ? 'Creating your account…' : 'Request access'}
        </Button>
      }
      footer={
        <>
          Already have an account? <Link to="/login">Go to sign in</Link>
        </>
      }
    >
      <TextField
        label="Business name"
        name="businessName"
        hint="It becomes part of your display’s address."
        autoComplete="organization"
        dir="auto"
        required
      />
      <TextField label="Work email" name="email" type="email" autoComplete="username" required />
      <PasswordField
        label="Password"
        name="password"
        hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
        autoComplete="new-password"
        required
      />
      <PasswordField
        label="Confirm password"
        name="confirmation"
        autoComplete="new-password"
        required
      />
    </AuthLayout>
  );
}
