import type { ReactElement, ReactNode } from 'react';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form, type ReadField } from '#client/ui/fields/form.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { Page } from '#client/ui/layout/page.tsx';
import { Message } from '#client/ui/status/message.tsx';
import styles from './auth-layout.module.css';
import { VisitorsLanguage, VisitorsLanguageProblem } from './visitors-language.tsx';

interface AuthLayoutProps {
  title: string;
  introduction?: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function AuthLayout({
  title,
  introduction,
  footer,
  children,
}: AuthLayoutProps): ReactElement {
  return (
    <Page title={title} navigation={<VisitorsLanguage />}>
      <div className={styles.column}>
        <VisitorsLanguageProblem />
        <h1>{title}</h1>
        {introduction && <p>{introduction}</p>}
        <Card className={styles.card}>{children}</Card>
        {footer && <p>{footer}</p>}
      </div>
    </Page>
  );
}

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
