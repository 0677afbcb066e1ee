import { useState, type ReactElement } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Message } from '#client/ui/status/message.tsx';
import { msg } from '#shared/core/message.ts';
import type { Site } from '#shared/identity/site.ts';
import { api } from '../../data/http.ts';

export const RESET_MESSAGES = {
  emailMissing: msg('Enter your email so we can send a reset link.'),
  failed: msg('We couldn’t send the reset link. Please try again.'),
  sent: msg('Check your inbox for a password reset link.'),
  leftWithOperator: msg(
    'This service does not send email. If that email has an account, its reset link is now with the operator: please ask them for it.',
  ),
};

/** Asks for a reset link, and returns where to look for it. */
export async function requestResetLink(email: string, site: Site): Promise<string> {
  await api('POST /api/auth/reset', { body: { email } });
  return t(site.sendsMail ? RESET_MESSAGES.sent : RESET_MESSAGES.leftWithOperator);
}

/** For a form that asks for the password of a known account. */
export function ResetLinkButton({
  email,
  label = t('Forgot password?'),
}: {
  email: string;
  label?: string;
}): ReactElement {
  const site = useSite();
  const { busy, error, run } = useAction();
  const [whereToLook, setWhereToLook] = useState<string>();
  if (whereToLook) return <Message tone="success">{whereToLook}</Message>;

  const send = (): Promise<void> => requestResetLink(email, site).then(setWhereToLook);
  return (
    <>
      <Button busy={busy} onClick={() => run(send, t(RESET_MESSAGES.failed))}>
        {label}
      </Button>
      {error && <Message tone="error">{error}</Message>}
    </>
  );
}
