import type { ReactElement } from 'react';
import { Link, Navigate } from 'react-router';
import { useReturnPath, useSession } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { fieldsOf, Form } from '#client/ui/fields/form.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthLayout } from './auth-layout.tsx';
import styles from './sign-in-page.module.css';
import { useSignIn, type Activity } from './use-sign-in.ts';

export function SignInPage(): ReactElement {
  const { user } = useSession();
  const { hasGoogleSignIn } = useSite();
  const returnPath = useReturnPath();
  const { activity, report, signIn, reset, connectGoogle } = useSignIn();
  if (user) return <Navigate to={returnPath ?? dashboardPath(user.businessKey)} replace />;

  const stateOf = (own: Activity): { busy: boolean; disabled: boolean } => ({
    busy: activity === own,
    disabled: activity !== undefined && activity !== own,
  });

  return (
    <AuthLayout
      title="Sign in"
      introduction="Welcome back. Your screens are one step away."
      footer={
        <>
          New here? <Link to="/signup">Request onboarding</Link>
        </>
      }
    >
      <Form onSubmit={(read) => signIn(read('email').trim(), read('password'))}>
        <TextField label="Email" name="email" type="email" autoComplete="username" required />
        <PasswordField label="Password" name="password" autoComplete="current-password" required />
        <Button
          variant="quiet"
          className={styles.forgot}
          onClick={({ currentTarget }) => reset(fieldsOf(currentTarget.form)('email').trim())}
          {...stateOf('resetting')}
        >
          Forgot password?
        </Button>
        {report && <Message tone={report.tone}>{report.text}</Message>}
        <Button type="submit" variant="primary" {...stateOf('signing-in')}>
          {activity === 'signing-in' ? 'Signing in…' : 'Sign in'}
        </Button>
      </Form>
      <p className={styles.or}>or</p>
      <Button onClick={connectGoogle} {...stateOf('google-connecting')}>
        {activity === 'google-connecting' ? 'Connecting to Google…' : 'Sign in with Google'}
        {!hasGoogleSignIn && <span className={styles.aside}>(not set up)</span>}
      </Button>
    </AuthLayout>
  );
}
