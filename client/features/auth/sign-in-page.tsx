import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router';
import { useReturnPath, useSession } from '#client/lib/session.ts';
import { useAction } from '#client/lib/use-action.ts';
import { Button } from '#client/ui/button.tsx';
import { PasswordField, TextField } from '#client/ui/text-field.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthLayout } from './auth-layout.tsx';

export function SignInPage(): ReactElement {
  const { user, signIn } = useSession();
  const returnPath = useReturnPath();
  const { busy, error, run } = useAction();
  if (user) return <Navigate to={returnPath ?? dashboardPath(user.businessKey)} replace />;

  return (
    <AuthLayout
      title="Sign in"
      introduction="Welcome back. Your screens are one step away."
      error={error}
      onSubmit={(read) =>
        run(() => signIn({ email: read('email').trim(), password: read('password') }))
      }
      actions={
        <Button type="submit" variant="primary" busy={busy}>
          {busy ? 'Signing in…' : 'Sign in'}
        </Button>
      }
      footer={
        <>
          New here? <Link to="/signup">Request onboarding</Link>
        </>
      }
    >
      <TextField label="Email" name="email" type="email" autoComplete="username" required />
      <PasswordField label="Password" name="password" autoComplete="current-password" required />
    </AuthLayout>
  );
}
