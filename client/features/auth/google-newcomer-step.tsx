import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { request } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { PasswordField } from '#client/ui/fields/text-field.tsx';
import { SIGN_UP_MESSAGES } from '#shared/identity/auth.ts';
import type { GoogleNewcomer } from '#shared/identity/google.ts';
import { AuthLayout } from './auth-layout.tsx';
import { browserTimeZone } from './browser-zone.ts';
import { BusinessNameField } from './business-name-field.tsx';
import { SignUpClosed } from './sign-up-closed.tsx';
import { useAnswer } from '#client/data/use-answer.ts';

const askWhoItIs = (): Promise<GoogleNewcomer> => request('GET', '/api/auth/google/newcomer');

const footer = <Link to="/login">Go to sign in</Link>;

export function GoogleNewcomerStep(): ReactNode {
  const { answer, error } = useAnswer(askWhoItIs);
  if (error) {
    return (
      <AuthLayout title="Sign in with Google" footer={footer}>
        <Message tone="error">{error}</Message>
      </AuthLayout>
    );
  }
  if (!answer) return null;
  return answer.needs === 'password' ? <LinkAccount {...answer} /> : <NameBusiness {...answer} />;
}

function LinkAccount({ email }: GoogleNewcomer): ReactElement {
  const { send } = useSession();
  const { busy, error, run } = useAction();
  const link = (read: ReadField): Promise<void> =>
    send('POST', '/api/auth/google/link', { password: read('password') });

  return (
    <AuthLayout
      title="Link your account"
      introduction={`${email} already has an account. Enter its password once, and Google will sign you in from then on.`}
      footer={footer}
    >
      <Form onSubmit={(read) => run(() => link(read))}>
        <PasswordField label="Password" name="password" autoComplete="current-password" required />
        {error && <Message tone="error">{error}</Message>}
        <Button type="submit" variant="primary" busy={busy}>
          Link and sign in
        </Button>
        <ResetLinkButton email={email} />
      </Form>
    </AuthLayout>
  );
}

function NameBusiness({ email }: GoogleNewcomer): ReactElement {
  const { send } = useSession();
  const { isSignUpOpen } = useSite();
  const { busy, error, run } = useAction();
  const signUp = (read: ReadField): Promise<void> =>
    send('POST', '/api/auth/google/signup', {
      businessName: read('businessName'),
      timeZone: browserTimeZone(),
    });

  return (
    <AuthLayout title="Name your business" introduction={`${email} is new here.`} footer={footer}>
      {isSignUpOpen ? (
        <Form onSubmit={(read) => run(() => signUp(read), SIGN_UP_MESSAGES.failed)}>
          <BusinessNameField />
          {error && <Message tone="error">{error}</Message>}
          <Button type="submit" variant="primary" busy={busy}>
            Request access
          </Button>
        </Form>
      ) : (
        <SignUpClosed />
      )}
    </AuthLayout>
  );
}
