import type { ReactElement, ReactNode } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { Message } from '#client/ui/status/message.tsx';

interface AuthFormProps {
  submitLabel: string;
  busyLabel?: string;
  onSubmit: (read: ReadField) => Promise<void>;
  /** For a failure that is not the user's to fix. */
  failureMessage?: string;
  /** Below the button. */
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthForm(props: AuthFormProps): ReactElement {
  const { submitLabel, busyLabel, onSubmit, failureMessage, footer, children } = props;
  const { busy, error, run } = useAction();
  return (
    <Form onSubmit={(read) => run(() => onSubmit(read), failureMessage)}>
      {children}
      {error && <Message tone="error">{error}</Message>}
      <Button type="submit" variant="primary" busy={busy}>
        {(busy && busyLabel) || submitLabel}
      </Button>
      {footer}
    </Form>
  );
}
