import { useState, type ReactElement } from 'react';
import { requestResetLink, RESET_MESSAGES } from '#client/data/session/password-reset.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Message } from '#client/ui/status/message.tsx';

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
