import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { useSession } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { PasswordField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Message } from '#client/ui/status/message.tsx';
import { SIGN_UP_MESSAGES } from '#shared/identity/auth.ts';
import { readGoogleOutcome, type GoogleOutcome } from '#shared/identity/google.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthForm, AuthLayout } from './auth-layout.tsx';
import { reportFromPopup, returnPathAfterGoogle } from './google-trip.ts';
import { browserTimeZone, BusinessNameField, SignUpClosed } from './sign-up-parts.tsx';

/** Where a trip to Google ends, in the popup or in the tab itself. */
export function GooglePage(): ReactElement {
  const { user } = useSession();
  const [search] = useSearchParams();
  const outcome = readGoogleOutcome(search.get('outcome'));

  if (search.has('popup')) return <ClosingPopup outcome={outcome} />;
  if (user)
    return <Navigate to={returnPathAfterGoogle() ?? dashboardPath(user.businessKey)} replace />;
  if (outcome === 'newcomer') return <GoogleNewcomerStep />;
  return <Navigate to={`/login?google=${outcome}`} replace />;
}

function ClosingPopup({ outcome }: { outcome: GoogleOutcome }): ReactElement {
  useEffect(() => {
    reportFromPopup(outcome);
    window.close();
  }, [outcome]);

  return (
    <AuthLayout title={t('Back from Google')}>
      <Message tone="info">{t('You can close this window and carry on in the other one.')}</Message>
    </AuthLayout>
  );
}

const footer = (): ReactElement => <Link to="/login">{t('Go to sign in')}</Link>;

function GoogleNewcomerStep(): ReactNode {
  const { data, error } = useApi('GET /api/auth/google/newcomer');
  if (error) {
    return (
      <AuthLayout title={t('Sign in with Google')} footer={footer()}>
        <Message tone="error">{error}</Message>
      </AuthLayout>
    );
  }
  if (!data) return null;
  return data.needs === 'password' ? <LinkAccount {...data} /> : <NameBusiness {...data} />;
}

function LinkAccount({ email }: { email: string }): ReactElement {
  const { send } = useSession();
  const link = (read: ReadField): Promise<void> =>
    send('POST /api/auth/google/link', { body: { password: read('password') } });

  return (
    <AuthLayout
      title={t('Link your account')}
      introduction={t(
        '{email} already has an account. Enter its password once, and Google will sign you in from then on.',
        { email },
      )}
      footer={footer()}
    >
      <AuthForm
        submitLabel={t('Link and sign in')}
        onSubmit={link}
        footer={<ResetLinkButton email={email} />}
      >
        <PasswordField
          label={t('Password')}
          name="password"
          autoComplete="current-password"
          required
        />
      </AuthForm>
    </AuthLayout>
  );
}

function NameBusiness({ email }: { email: string }): ReactElement {
  const { send, visitorsLanguage } = useSession();
  const { isSignUpOpen } = useSite();
  const signUp = (read: ReadField): Promise<void> =>
    send('POST /api/auth/google/signup', {
      body: {
        businessName: read('businessName'),
        timeZone: browserTimeZone(),
        language: visitorsLanguage,
      },
    });

  return (
    <AuthLayout
      title={t('Name your business')}
      introduction={t('{email} is new here.', { email })}
      footer={footer()}
    >
      {isSignUpOpen ? (
        <AuthForm
          submitLabel={t('Request access')}
          onSubmit={signUp}
          failureMessage={t(SIGN_UP_MESSAGES.failed)}
        >
          <BusinessNameField />
        </AuthForm>
      ) : (
        <SignUpClosed />
      )}
    </AuthLayout>
  );
}
