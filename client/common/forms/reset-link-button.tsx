import { useState, type ReactElement } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { useSite } from '#client/ui/layout/site.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Site } from '#shared/identity/site.ts';
import { api } from '../../data/http.ts';

export const RESET_MESSAGES = {
  emailMissing: 'Enter your email so we can send a reset link.',
  failed: 'We couldn’t send the reset link. Please try again.',
  sent: 'Check your inbox for a password reset link.',
  leftWithOperator:
    'This service does not send mail. If that email has an account, its reset link is now with the operator: please ask them for it.',
} as const;

/** Asks for a reset link, and returns where to look for it. */
export async function requestResetLink(email: string, site: Site): Promise<string> {
  await api('POST /api/auth/reset', { body: { email } });
  return site.sendsMail ? RESET_MESSAGES.sent : RESET_MESSAGES.leftWithOperator;
}

/** For a form that asks for the password of a known account. */
export function ResetLinkButton({
  email,
  label = 'Forgot password?',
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
      <Button busy={busy} onClick={() => run(send, RESET_MESSAGES.failed)}>
        {label}
      </Button>
      {error && <Message tone="error">{error}</Message>}
    </>
  );
}
