import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router';
import { requestResetLink, RESET_MESSAGES } from '#client/common/forms/reset-link-button.tsx';
import { useScannedCode } from '#client/data/fleet/scanned-code.ts';
import { useReturnPath, useSession } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { fieldsOf, Form } from '#client/ui/fields/form.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Message } from '#client/ui/status/message.tsx';
import { msg } from '#shared/core/message.ts';
import { Refusal, refusalMessage } from '#shared/core/refusal.ts';
import { googleReturnPath, type GoogleOutcome } from '#shared/identity/google.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthLayout } from './auth-layout.tsx';
import { listenToPopup, visitGoogle } from './google-trip.ts';
import styles from './sign-in-page.module.css';

type Activity = 'signing-in' | 'resetting' | 'google-connecting';

interface Report {
  tone: 'error' | 'success';
  text: string;
}

const GOOGLE_NOT_SET_UP = msg(
  'Google sign-in is not set up for this service. Please use your email and password.',
);

function reportOf(outcome: string | null): Report | undefined {
  if (outcome === 'failed') return { tone: 'error', text: t(refusalMessage('google-failed')) };
  if (outcome === 'disabled') return { tone: 'error', text: t(refusalMessage('user-disabled')) };
  return undefined;
}

export function SignInPage(): ReactElement {
  const site = useSite();
  const { user, send, refresh } = useSession();
  const returnPath = useReturnPath();
  const scanned = useScannedCode();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const { busy, error, run } = useAction();
  const [latest, setLatest] = useState<Activity>();
  const [report, setReport] = useState(reportOf(search.get('google')));

  const onGoogleOutcome = useEffectEvent((outcome: GoogleOutcome) => {
    setReport(reportOf(outcome));
    if (outcome === 'signed-in') void refresh();
    if (outcome === 'newcomer') void navigate(googleReturnPath(outcome));
  });
  useEffect(() => listenToPopup((outcome) => onGoogleOutcome(outcome)), []);

  if (user) return <Navigate to={returnPath ?? dashboardPath(user.businessKey)} replace />;

  // The page does one of its three things at a time.
  function perform(next: Activity, fallback: string, task: () => Promise<void>): void {
    run(() => {
      setLatest(next);
      setReport(undefined);
      return task();
    }, fallback);
  }

  const signIn = (email: string, password: string): void =>
    perform('signing-in', t(refusalMessage('internal')), () =>
      send('POST /api/auth/login', { body: { email, password } }),
    );
  const reset = (email: string): void =>
    perform('resetting', t(RESET_MESSAGES.failed), async () => {
      if (!email) throw new Refusal('invalid-input', RESET_MESSAGES.emailMissing);
      setReport({ tone: 'success', text: await requestResetLink(email, site) });
    });
  const connectGoogle = (): void =>
    perform('google-connecting', t(refusalMessage('google-failed')), async () => {
      if (!site.hasGoogleSignIn) throw new Refusal('google-failed', GOOGLE_NOT_SET_UP);
      await visitGoogle(returnPath);
    });

  const activity = busy ? latest : undefined;
  const stateOf = (own: Activity): { busy: boolean; disabled: boolean } => ({
    busy: activity === own,
    disabled: busy && activity !== own,
  });

  return (
    <AuthLayout
      title={t('Sign in')}
      introduction={t(
        scanned
          ? 'Sign in to pair your TV. New here? Request onboarding below, and we keep its code for you.'
          : 'Welcome back. Your screens are one step away.',
      )}
      footer={rich('New here? <a>Request onboarding</a>', {
        a: (text) => (
          <Link to="/signup" state={{ returnTo: returnPath }}>
            {text}
          </Link>
        ),
      })}
    >
      <Form onSubmit={(read) => signIn(read('email').trim(), read('password'))}>
        <TextField label={t('Email')} name="email" type="email" autoComplete="username" required />
        <PasswordField
          label={t('Password')}
          name="password"
          autoComplete="current-password"
          required
        />
        <Button
          variant="quiet"
          className={styles.forgot}
          onClick={({ currentTarget }) => reset(fieldsOf(currentTarget.form)('email').trim())}
          {...stateOf('resetting')}
        >
          {t('Forgot password?')}
        </Button>
        {error && <Message tone="error">{error}</Message>}
        {report && !error && <Message tone={report.tone}>{report.text}</Message>}
        <Button type="submit" variant="primary" {...stateOf('signing-in')}>
          {activity === 'signing-in' ? t('Signing in…') : t('Sign in')}
        </Button>
      </Form>
      <p className={styles.or}>{t('or')}</p>
      <Button onClick={connectGoogle} {...stateOf('google-connecting')}>
        {activity === 'google-connecting' ? t('Connecting to Google…') : t('Sign in with Google')}
        {!site.hasGoogleSignIn && <span className={styles.aside}>{t('(not set up)')}</span>}
      </Button>
    </AuthLayout>
  );
}
