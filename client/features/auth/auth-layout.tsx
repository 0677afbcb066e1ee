import type { ReactElement, ReactNode } from 'react';
import { Message } from '#client/ui/message.tsx';
import { Card } from '#client/ui/card.tsx';
import { Page } from '#client/ui/page.tsx';
import styles from './auth-layout.module.css';

interface AuthLayoutProps {
  title: string;
  introduction: string;
  error?: string;
  /** Gets a reader of the form's fields by name, which also sees what a password manager filled. */
  onSubmit: (read: (name: string) => string) => void;
  actions: ReactNode;
  footer: ReactNode;
  children: ReactNode;
}

export function AuthLayout(props: AuthLayoutProps): ReactElement {
  return (
    <Page title={props.title}>
      <div className={styles.column}>
        <h1>{props.title}</h1>
        <p>{props.introduction}</p>
        <Card className={styles.card}>
          <form
            noValidate
            onSubmit={(event) => {
              event.preventDefault();
              const fields = new FormData(event.currentTarget);
              props.onSubmit((name) => fields.get(name) as string);
            }}
          >
            {props.children}
            {props.error && <Message tone="error">{props.error}</Message>}
            {props.actions}
          </form>
        </Card>
        <p>{props.footer}</p>
      </div>
    </Page>
  );
}
